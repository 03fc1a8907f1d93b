vec3 surface(vec2 spot, float room, float seed) {
  float cell = floor(spot.x * 2.0 + 0.5) * 0.5;
  float x = abs(spot.x - cell), y = spot.y * 0.7 - 0.26, pick = fract(seed * 9.0 + cell * 0.8);
  // An ankh's loop, or an eye's pupil.
  float loop = pick < 0.33 ? 0.055 : 0.0;
  float circle = abs(length(vec2(x, y - 1.6 * loop)) - loop) - 0.3 * (0.055 - loop);
  float bars = max(min(x, abs(y)), max(x, abs(y + 0.06)) - 0.08);
  float lids = abs(abs(y) + x * x * 4.5 - 0.095);
  float water = max(abs(abs(y + 0.05 * zigzag(x * 7.0) - 0.025) - 0.055), x - 0.12);
  float away = pick < 0.66 ? min(circle, pick < 0.33 ? bars : lids) : water;
  float cut = max(abs(cell) + 0.15, 0.4) < room ? above(0.02 - away) : 0.0;

  // Paler than the dunes, and than the golden block.
  vec3 stone = vec3(1.0, 0.8, 0.52) + vec3(0.0, 0.12, 0.22) * (spot.y + 0.3 * seed) - vec3(0.3, 0.44, 0.34) * cut;
  vec3 band = seed < 0.6 ? vec3(0.14, 0.36, 0.74) : vec3(0.16, 0.66, 0.7);
  return mix(stone, band, above(0.085 - abs(spot.y - 0.745)));
}
