precision highp float;
uniform sampler2D sheet;
varying vec2 vUv;
varying vec4 vColour;

void main() {
  gl_FragColor = texture2D(sheet, vUv) * vColour;
}
