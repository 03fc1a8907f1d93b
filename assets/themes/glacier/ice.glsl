vec3 surface(vec2 spot, float halfWidth, float up, float seed) {
  if (up > 0.9) return vec3(1.0);
  float x = spot.x + seed * 37.0;
  vec3 ice = mix(vec3(0.08, 0.4, 0.9), vec3(0.44, 0.88, 1.05), spot.y * (1.7 - 0.7 * spot.y) + (seed - 0.5) * 0.2);

  // Slanting planes inside the ice catch the light.
  float plane = zigzag((x - spot.y * 0.42) * 0.62);
  ice += 0.13 * above(plane - 0.8) + 0.09 * above(0.035 - abs(plane - 0.68)) - 0.045 * above(0.45 - zigzag((x + spot.y * 0.8) * 0.45));

  // A crack runs down from the snow, forks, and thins out.
  float crack = spot.x - (fract(seed * 7.0) - 0.5) * halfWidth * 1.3 - 0.11 * zigzag(spot.y * 1.7 + seed * 5.0);
  float fork = crack - min(0.0, spot.y - 0.52) * (seed < 0.5 ? 0.9 : -0.9);
  ice += 0.3 * above(0.022 * (spot.y - 0.2) - min(abs(crack), abs(fork))) * step(0.25, fract(seed * 13.0));

  float drips = spot.y - 0.84 + 0.1 * ripple(x * 2.3) + 0.11 * ripple(x * 1.4 + seed) * ripple(x * 3.7);
  ice *= 1.0 - vec3(0.22, 0.14, 0.04) * above(drips + 0.07);
  return mix(ice, mix(vec3(0.9, 0.96, 1.0), vec3(1.0), up), above(drips));
}
