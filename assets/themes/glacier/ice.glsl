vec3 surface(vec2 spot, float room, float up, float seed) {
  float x = spot.x + seed * 37.0;
  // Flat tones, as the scenery has: deep below, and in slanting planes.
  vec3 ice = mix(vec3(0.2, 0.62, 0.98), vec3(0.5, 0.9, 1.0), spot.y + (seed - 0.5) * 0.3);
  ice += 0.11 * above(zigzag((x - spot.y * 0.42) * 0.62) - 0.66);
  float drips = spot.y - 0.83 + 0.17 * ripple(x * 2.3) * (0.4 + 0.6 * zigzag(x * 0.7));
  return mix(ice, vec3(1.0), above(drips));
}
