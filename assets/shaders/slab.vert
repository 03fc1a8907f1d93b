// src/scene/slabs.ts explains each SLAB_ name, and the `position`, `inset` and `normal` of a corner of the box.
varying vec4 vSpot;
varying vec3 vOwn;
varying vec3 vTint;
varying vec3 vAir;
varying vec3 vPale;

void main() {
  // Under others a narrow block spreads and a long one wears down, so that a tower is a spire. The top two keep the rules' width.
  float load = SLAB_LOAD - exp(-9.0 * max(0.0, TIME - SLAB_LOADED_AT));
  float width = SLAB_WIDTH - SLAB_OVERHANG * smoothstep(1.0, 3.5, load);
  width += smoothstep(1.0, 8.0, load) * max(0.0, 1.65 - width) + smoothstep(1.0, 3.0, load) * 0.22 * (SLAB_SEED - 0.5);
  vec2 size = vec2(width, SLAB_HEIGHT);
  float girth = 1.0 - SLAB_TAPER * (1.0 - position.y);
  vec2 local = position.xy * size * vec2(0.5 * girth, 1.0) + vec2(inset * girth * min(1.0, 2.0 * size.x), 0.0);
  local += SLAB_EDGE * vec2(position.x * (0.4 + 0.6 * girth), 2.0 * position.y - 1.0);
  // What tapers hangs from the front of the slab above it, which hides its top.
  float z = SLAB_TAPER > 0.0 ? (position.z * girth + 0.5) * min(0.6, size.x) - 0.49 : position.z;
  vec3 point = vec3(vec2(SLAB_X, SLAB_Y) + rotation(SLAB_TILT) * local, z);
  // The cut follows the line of sight through each wall, so it is upright in the picture.
  float w = 1.0 + point.z * viewProjection[2].w / viewProjection[3].w;
  float x = clamp(point.x, SLAB_LEFT * w - LEAN.x * point.z, SLAB_RIGHT * w - LEAN.x * point.z);
  local.x += x - point.x;
  gl_Position = SLAB_TAPER * normal.y > 0.0 ? NOWHERE : project(vec3(x, point.yz), SLAB_EDGE > 0.0 ? 0.5 + 0.3 * SLAB_EDGE : z);

  // A special block that has been buried loses its mark and its colour.
  float bare = 1.0 - smoothstep(0.0, 1.0, load);
  float tinted = SLAB_TINT.a * bare;
  bool isMarked = min(SLAB_MARK_ROW, bare) > 0.5;
  float row = isMarked ? SLAB_MARK_ROW : 2.0 * floor(fract(SLAB_SEED * 3.0) * FACES);
  float room = isMarked || SLAB_TAPER > 0.0 || normal.x > 0.0 || size.x < 0.8 ? 0.0 : size.x;
  float cells = 2.0 * (local.x + position.z * normal.x);
  // The texture is sampled a little inside its row, or the next row's colour would bleed in.
  float down = SLAB_TAPER > 0.0 ? 0.75 + 0.12 * position.y : 0.975 - 0.95 * position.y;
  vSpot = vec4(cells + floor((isMarked ? 0.5 : SLAB_SEED) * CELLS), row + down, cells, room);
  // Each face has a tone of its own, as in the scenery. The front keeps its blue, or a warm light would turn ice grey.
  vec3 front = max(mix(NEAR_SHADE, NEAR_LIGHT, 0.92), vec3(0.0, 0.0, 0.96));
  float sunny = 0.5 + 0.5 * SUN_SIDE * sign(normal.x);
  vec3 side = mix(NEAR_SHADE * vec3(0.66, 0.72, 0.92), NEAR_LIGHT, sunny);
  vec3 light = normal.y > 0.0 ? NEAR_LIGHT : front;
  if (normal.x != 0.0) light = side;
  light *= mix(vec3(1.0), NEAR_SHADE * vec3(0.62, 0.6, 0.85), sign(SLAB_TAPER) * (1.0 - 0.25 * position.y));
  // A shade that is too dark would turn stone or ice grey.
  vec3 shade = max(SHADE, vec3(0.68, 0.44, 0.66));
  // The sky's glow lies on the sunny edge, and the tower turns from it into the shade. What is in play stays bright.
  float buriedFront = normal.z == -1.0 ? smoothstep(0.0, 3.0, load) : 0.0;
  float across = -SUN_SIDE * position.x * buriedFront;
  float sideGlow = normal.x < 0.0 ? 0.8 : 0.55;
  float glow = normal.x == 0.0 ? 0.14 * max(0.0, -across) : sunny * sideGlow;
  // A front is darker beside a sunny side.
  light *= mix(vec3(1.0), shade, 0.4 * max(0.0, across) + 0.12 * max(0.0, SUN_SIDE) * buriedFront);
  float height = gl_Position.y / gl_Position.w;
  // Down the tower a block goes into the zone's shade, where only what is pale catches its glow.
  float shaded = HAZE_BELOW * (0.12 * smoothstep(0.0, 6.0, load) + 0.95 * depthAt(height));
  // Blocks fade behind the score, but only on a tall screen, which shows more of the way ahead than a player needs.
  float above = HAZE_ABOVE * smoothstep(-3.2, -2.0, (height - 1.0) * HALF_SCREEN.y) * smoothstep(7.0, 9.0, HALF_SCREEN.y);
  vec3 sky = above * DIMMED(mix(SKY_HIGH, SKY_TOP, 0.8)) * BRIGHTNESS;
  vec3 clear = (1.0 - above) * BRIGHTNESS;
  light = (light + SLAB_GLOW * 0.07) * (1.0 - glow) * clear;
  vec3 lit = light * mix(vec3(1.0), shade, shaded);
  vOwn = lit * (1.0 - tinted);
  vTint = lit * tinted * SLAB_TINT.rgb;
  vAir = (glow * mix(GLOW, vec3(1.0), 0.15) + 0.2 * shaded * DEEP) * clear + sky;
  vPale = light * mix(vec3(1.0), mix(GLOW, SKY_BOTTOM, 0.6 * depthAt(height)), shaded) * mix(vec3(1.0), SLAB_TINT.rgb, 0.25 * tinted * normal.y) + vAir;
  if (SLAB_EDGE > 0.0) {
    vOwn = vTint = vec3(0.0);
    vAir = vPale = SLAB_TINT.rgb * clear + sky;
  }
}
