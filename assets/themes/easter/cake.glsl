vec3 surface(vec2 spot, float halfWidth, float up, float seed) {
  float x = spot.x + seed * 37.0;
  // No colour is near white, which would hide a special block's mark.
  vec3 pink = vec3(1.0, 0.5, 0.73), blue = vec3(0.25, 0.66, 1.0);
  float swap = step(0.62, fract(seed * 7.0));
  // A narrow block has no pattern.
  float y = halfWidth < 0.4 ? 1.0 : spot.y - 0.42, z = zigzag(x * 2.6);
  float dots = 0.1 - length(vec2(z * 0.19, y * 0.7));
  float motif = seed < 0.4 ? 0.075 - abs(y + (z - 0.5) * 0.2) : seed < 0.75 ? dots : 0.12 - abs(y) * 0.7 - z * 0.11;
  vec3 cake = mix(mix(pink, blue, swap), mix(blue, pink, swap), above(motif));
  cake = mix(cake, vec3(1.0, 0.86, 0.36), above(motif - 0.036));
  cake = mix(vec3(0.45, 0.22, 0.17), cake, above(spot.y - 0.12 - 0.04 * z)) * (0.88 + 0.2 * spot.y);

  float drips = spot.y - 0.82 + 0.17 * ripple(x * 3.1) * (0.3 + 0.7 * zigzag(x * 0.9));
  cake *= 1.0 - 0.18 * above(drips + 0.06);
  return mix(cake, mix(vec3(1.0, 0.95, 0.9), vec3(1.0, 0.99, 0.96), up), above(drips));
}
