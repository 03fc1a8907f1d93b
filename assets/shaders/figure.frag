// Figures have a sunny and a shaded side with a clear edge between them, as the scenery has.
precision mediump float;
varying vec4 vLit;    // and the opacity
varying vec4 vShaded; // and how far it faces the sun

void main() {
  gl_FragColor = vec4(mix(vShaded.rgb, vLit.rgb, clamp(vShaded.a * 7.0 + 0.5, 0.0, 1.0)), vLit.a);
}
