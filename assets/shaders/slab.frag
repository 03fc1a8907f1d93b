precision highp float;
uniform sampler2D sheet; // src/scene/block-faces.ts paints it
varying vec4 vSpot;      // cells from the face's edge, rows from the texture's top, cells from the centre, and the room for emblems
varying vec3 vOwn;       // the light on the face's own colour
varying vec3 vTint;      // and on a kind's
varying vec3 vAir;
varying vec3 vPale;      // the colour of snow, icing and marks

void main() {
  float row = vSpot.y + step(floor(abs(vSpot.z) + 0.5) + 0.34, vSpot.w);
  vec3 colour = texture2D(sheet, vec2(vSpot.x / CELLS, 1.0 - row / ROWS)).rgb;
  float pale = clamp(6.0 * min(colour.r, min(colour.g, colour.b)) - 4.6, 0.0, 1.0);
  gl_FragColor = vec4(mix(colour * vOwn + (0.52 + 0.45 * colour.g + 0.15 * colour.r) * vTint + vAir, colour * vPale, pale), 1.0);
}
