// src/ui/gui/sprite-sheet.ts explains each CORNER_, SPRITE_ and PAGE_ name.
varying vec2 vUv;
varying vec4 vColour;

void main() {
  int slot = int(CORNER_SLOT) * 2;
  vec4 sprite0 = sprites[slot], sprite1 = sprites[slot + 1];
  vUv = vec2(CORNER_U, CORNER_V);
  vColour = vec4(SPRITE_TINT.rgb, 1.0) * SPRITE_OPACITY;
  // Anchors fall on whole device pixels, which keeps the text sharp.
  vec2 anchor = floor(vec2(SPRITE_X, SPRITE_Y) * PAGE_RATIO + 0.5) / PAGE_RATIO;
  vec2 pixel = anchor + vec2(CORNER_X, CORNER_Y) * SPRITE_SCALE;
  gl_Position = vec4((pixel / vec2(PAGE_WIDTH, PAGE_HEIGHT) - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
