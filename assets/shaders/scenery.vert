// src/scene/scenery/painter.ts says what each number does.
attribute vec3 position; // screen units from its place, and 1 for a speck
attribute vec4 place;    // x, y, and added shares of the half screen
attribute vec4 sink;     // rate, gain, from, grounded
attribute vec4 sway;     // x, y, tempo, phase
attribute vec4 drift;    // wind, fall, spin, recedes
attribute vec3 colour;
attribute vec4 look;     // light, haze, glow, twinkle
attribute vec3 zones;    // the first and the last in which it shows, and 1 if it then exits
varying vec4 vColour;

// What drifts leaves the picture by this much before it comes round again.
const vec2 MARGIN = vec2(1.5, 0.4);

vec3 skyAt(float height) {
  vec3 low = mix(SKY(0), SKY(1), clamp((height + 1.0) / 0.8, 0.0, 1.0));
  vec3 middle = mix(low, SKY(2), clamp((height + 0.2) / 0.6, 0.0, 1.0));
  return mix(middle, SKY(3), clamp((height - 0.4) / 0.6, 0.0, 1.0));
}

vec3 chromaOf(vec3 colour) {
  return colour - dot(colour, vec3(0.3, 0.55, 0.15));
}

void main() {
  float pace = TIME * (1.0 - 0.7 * REDUCED_MOTION);
  float wave = sin(pace * sway.z + sway.w);
  float risen = max(0.0, (drift.y > 0.0 ? WEATHER_RISE : RISE) - sink.z);

  vec2 screen = place.xy + place.zw * HALF_SCREEN + sway.xy * wave + vec2(drift.x, -drift.y) * pace;
  screen.y -= risen * (sink.x + sink.y * risen) + (ZONE > zones.y ? zones.z * EXIT : 0.0);
  vec2 span = HALF_SCREEN + MARGIN;
  screen = mix(screen, mod(screen + span, 2.0 * span) - span, abs(sign(drift.xy)));
  // Nothing is blended. To fade, a speck shrinks, and anything larger takes the colour of the sky behind it.
  float presence = clamp(1.0 + min(ZONE - zones.x, zones.y + zones.z - ZONE), 0.0, 1.0);
  presence *= max(0.0, 1.0 - look.w * (0.5 + 0.5 * wave) * (1.0 - REDUCED_MOTION));
  screen += rotation(drift.z * (pace + sway.w)) * position.xy * mix(1.0, presence, position.z);
  if (sink.w > 0.0) screen = screen * vec2(SPREAD, sqrt(SPREAD)) * ZOOM.x + vec2(0.0, FLOOR - FLOOR_DROP);

  // What has been climbed past fades into the sky, so that it is calm behind the play.
  float haze = mix(look.y, 1.0, drift.w * smoothstep(2.6, -2.6, screen.y));
  haze = mix(1.0, haze, max(presence, position.z) * (1.0 - 0.6 * DISTANCE * (1.0 - max(sink.w, look.z))));
  // Thin haze takes the deeper colour of the sky above, where the horizon's would turn it grey.
  vec3 air = skyAt(screen.y / HALF_SCREEN.y + 0.5 * (1.0 - haze) * (1.0 - look.z));
  vec3 lit = colour * mix(mix(SHADE, LIGHT, look.x), vec3(1.0), look.z);
  lit = mix(lit, mix(SKY(0), air, drift.w > 0.0 ? 0.7 : 0.3), max(1.4 * sign(drift.w), zones.z) * DISTANCE * (1.0 - look.z));
  // Opposite colours would mix to grey, so the mix gets back some of the chroma that it lost.
  vec3 mixed = mix(lit, air, haze), chroma = chromaOf(mixed);
  float kept = mix(length(chromaOf(lit)), length(chromaOf(air)), haze) / (length(chroma) + 0.001);
  mixed += chroma * clamp(kept - 1.0, 0.0, 0.65);
  // What glows keeps its own colour.
  float tinted = 1.0 - look.z * (1.0 - haze);
  // The picture is warmer towards the sun and cooler away from it. That is linear, so that wide shapes and small ones agree.
  mixed *= 1.0 + 0.19 * SUN_SIDE * screen.x / HALF_SCREEN.x * (GLOW - SHADE) * tinted;
  vColour = vec4(mix(mixed, DEEP, 0.42 * depthAt(screen.y / HALF_SCREEN.y) * tinted) * BRIGHTNESS, 1.0);

  gl_Position = vec4(screen / HALF_SCREEN, 0.0, 1.0);
}
