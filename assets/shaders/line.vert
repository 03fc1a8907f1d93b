// `position` is in shares of the stage, from its top left.
varying vec4 vColour;

void main() {
  vColour = colour;
  gl_Position = vec4((position.xy - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
