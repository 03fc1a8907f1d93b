vec3 surface(vec2 spot, float room, float up, float seed) {
  // Paler than the dunes, and than the golden block.
  vec3 stone = vec3(0.98, 0.83, 0.66) + 0.16 * spot.y + 0.05 * seed;

  float cell = floor(spot.x * 2.0 + 0.5) / 2.0;
  float x = abs(spot.x - cell), y = spot.y * 0.7 - 0.26, pick = fract(seed * 9.0 + cell * 0.8);
  float ankh = min(abs(length(vec2(x, y - 0.09)) - 0.055), max(min(x, abs(y)), max(x - 0.08, abs(y + 0.06) - 0.08)));
  float eye = min(abs(abs(y) + x * x * 4.5 - 0.095), length(vec2(x, y)) - 0.02);
  float water = max(abs(abs(y + 0.05 * zigzag(x * 7.0) - 0.025) - 0.055), x - 0.12);
  float cut = above(0.02 - (pick < 0.33 ? ankh : pick < 0.66 ? eye : water)) * step(max(abs(cell) + 0.15, 0.4), room);
  stone *= 1.0 - vec3(0.32, 0.48, 0.5) * cut;

  vec3 band = fract(seed * 7.0) < 0.6 ? vec3(0.14, 0.36, 0.74) : vec3(0.16, 0.66, 0.7);
  stone = mix(stone, band, above(spot.y - 0.66));
  return mix(stone, vec3(1.0, 0.93, 0.8), above(spot.y - 0.83));
}
