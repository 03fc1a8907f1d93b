// Put before a theme's `surface` function, which gives the colour of a spot on a block:
//   vec3 surface(vec2 spot, float room, float seed)
// spot.x is in world units from the block's centre, spot.y runs from 0 at its base to 1 at its top,
// `room` is how far from the centre it may be decorated, and `seed` is from 0 to 1.
precision highp float;

// 1 where `value` is above zero, with an edge about a pixel wide.
float above(float value) {
  return clamp(value * 55.0 + 0.5, 0.0, 1.0);
}

// From 0 to 1 and back once in each unit.
float zigzag(float x) {
  return abs(fract(x) * 2.0 - 1.0);
}

// The same, rounded.
float ripple(float x) {
  float z = zigzag(x);
  return z * z * (3.0 - 2.0 * z);
}
