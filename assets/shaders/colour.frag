// Nearly everything is coloured in its vertices, which leaves a pixel nothing to do.
precision mediump float;
varying vec4 vColour;

void main() {
  gl_FragColor = vColour;
}
