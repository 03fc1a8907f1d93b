attribute vec3 position; // screen units, depth
attribute vec4 pin;      // added share of the half screen, 1 if it zooms with the playfield, phase
attribute vec4 motion;   // share of the camera's rise, sway x and y, tempo
attribute vec4 fromColour;
attribute vec4 toColour;
#ifdef WEATHER
attribute vec4 weather;  // wind, fall, twinkle, spin
#endif
varying vec4 vColour;

void main() {
  float pace = TIME * (1.0 - 0.7 * REDUCED_MOTION);
  float wave = sin(pace * motion.w + pin.w);
  vColour = mix(fromColour, toColour, FADE) * vec4(BRIGHTNESS, 1.0);

  // With reduced motion there is no parallax: near things move with the tower, and distant ones not at all.
  float sunk = motion.x < 0.2 ? DISTANT_RISE * motion.x * (1.0 - REDUCED_MOTION) : RISE * mix(motion.x, 1.0, REDUCED_MOTION);
  vec2 screen = position.xy + pin.xy * HALF_SCREEN + motion.yz * wave - vec2(0.0, sunk);
  if (pin.z > 0.0) screen = position.xy * vec2(SPREAD, sqrt(SPREAD)) * ZOOM.x + vec2(0.0, FLOOR - FLOOR_DROP);
#ifdef WEATHER
  vColour.a *= 1.0 - weather.z * (0.5 + 0.5 * wave) * (1.0 - REDUCED_MOTION);
  if (weather.y > 0.0) {
    vec2 span = HALF_SCREEN + 0.4;
    vec2 flake = pin.xy * span + vec2(weather.x, -weather.y) * pace + motion.yz * wave;
    screen = mod(flake - vec2(0.0, sunk) + span, 2.0 * span) - span + rotation(weather.w * TIME + pin.w) * position.xy;
  }
#endif
  gl_Position = vec4(screen / HALF_SCREEN, position.z, 1.0);
}
