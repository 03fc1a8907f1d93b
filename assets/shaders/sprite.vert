attribute vec3 position; // CSS pixels from the sprite's anchor, and the sprite's slot
attribute vec2 uv;
uniform vec4 sprites[SLOTS * 2];
uniform vec4 page; // size in CSS pixels, device pixels to each
varying vec2 vUv;
varying vec4 vColour;

void main() {
  int slot = int(position.z) * 2;
  vec4 place = sprites[slot]; // x, y, scale, opacity
  vUv = uv;
  vColour = vec4(sprites[slot + 1].rgb, 1.0) * place.w;
  // Anchors fall on whole device pixels, which keeps the text sharp.
  vec2 pixel = floor(place.xy * page.z + 0.5) / page.z + position.xy * place.z;
  gl_Position = vec4((pixel / page.xy - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
