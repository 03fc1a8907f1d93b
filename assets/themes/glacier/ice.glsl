vec3 surface(vec2 spot, float room, float seed) {
  float x = spot.x + seed * 37.0;
  // Flat tones, as the scenery has: deep below, and in two sets of planes that cross.
  vec3 ice = mix(vec3(0.14, 0.58, 0.98), vec3(0.42, 0.88, 1.0), spot.y + (seed - 0.5) * 0.4);
  ice += 0.12 * above(zigzag((x - spot.y * 0.42) * 0.62) - 0.66) + 0.07 * above(spot.y - 0.75 * zigzag(x * 0.9));
  float drips = spot.y - 0.83 + 0.19 * ripple(x * 2.3) * (0.3 + 0.7 * zigzag(x * 0.7));
  return mix(ice - vec3(0.16, 0.14, 0.03) * above(drips + 0.06), vec3(1.0), above(drips));
}
