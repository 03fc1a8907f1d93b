vec3 surface(vec2 spot, float room, float seed) {
  float x = spot.x + seed * 37.0;
  // No colour is near white, which would hide a special block's mark.
  vec3 cake = fract(seed * 7.0) < 0.68 ? vec3(1.0, 0.44 + 0.14 * seed, 0.72) : vec3(0.32, 0.68, 1.0);
  // A wave of cream, for which a narrow block has no room.
  float cream = 0.045 - abs(spot.y - 0.3 - 0.12 * ripple(x * 2.0)) - step(room, 0.4);
  cake = mix(cake * (0.84 + 0.26 * spot.y), vec3(1.0, 0.9, 0.74), 0.85 * above(cream));

  float drips = spot.y - 0.84 + 0.17 * ripple(x * 2.6) * (0.3 + 0.7 * zigzag(x * 0.9));
  return mix(cake * (1.0 - 0.16 * above(drips + 0.06)), vec3(1.0, 0.97, 0.94), above(drips));
}
