precision highp float;
uniform sampler2D sheet;
varying vec2 vUv;
varying vec4 vColour;

void main() {
  vec4 texel = texture2D(sheet, vUv);
  // A tint leaves the dark outline as it is.
  gl_FragColor = texel * mix(vColour.aaaa, vColour, texel.r);
}
