// Figures are in flat tones, as the scenery is: sun, shade, and a bright edge.
precision mediump float;
varying vec4 vLit;    // and the opacity
varying vec4 vShaded; // and how far it faces the sun
varying vec4 vRim;    // and how far it is on the edge

void main() {
  vec3 colour = mix(vShaded.rgb, vLit.rgb, clamp(vShaded.a, 0.0, 1.0));
  gl_FragColor = vec4(mix(colour, vRim.rgb, clamp(vRim.a, 0.0, 1.0)), vLit.a);
}
