// src/scene/scenery/painter.ts explains each POINT_ name.
varying vec4 vColour;

// What drifts leaves the picture by this much before it comes round again.
const vec2 MARGIN = vec2(1.5, 0.4);

vec3 skyAt(float height) {
  vec3 low = mix(SKY_BOTTOM, SKY_LOW, clamp((height + 1.0) / 0.8, 0.0, 1.0));
  vec3 middle = mix(low, SKY_HIGH, clamp((height + 0.2) / 0.6, 0.0, 1.0));
  return mix(middle, SKY_TOP, clamp((height - 0.4) / 0.6, 0.0, 1.0));
}

vec3 chromaOf(vec3 colour) {
  return colour - dot(colour, vec3(0.3, 0.55, 0.15));
}

void main() {
  float pace = TIME * (1.0 - 0.7 * REDUCED_MOTION);
  float wave = sin(pace * POINT_TEMPO + POINT_PHASE);
  float risen = max(0.0, (POINT_FALL > 0.0 ? WEATHER_RISE : RISE) - POINT_FROM);

  vec2 screen = vec2(POINT_X, POINT_Y) + vec2(POINT_PIN_X, POINT_PIN_Y) * HALF_SCREEN + vec2(POINT_SWAY_X, POINT_SWAY_Y) * wave + vec2(POINT_WIND, -POINT_FALL) * pace;
  screen.y -= risen * (POINT_RATE + POINT_GAIN * risen) + (ZONE > POINT_LAST_ZONE ? POINT_EXITS * EXIT : 0.0);
  vec2 span = HALF_SCREEN + MARGIN;
  screen = mix(screen, mod(screen + span, 2.0 * span) - span, abs(sign(vec2(POINT_WIND, POINT_FALL))));
  // Nothing is blended. To fade, a speck shrinks, and anything larger takes the colour of the sky behind it.
  float presence = clamp(1.0 + min(ZONE - POINT_FIRST_ZONE, POINT_LAST_ZONE + POINT_EXITS - ZONE), 0.0, 1.0);
  presence *= max(0.0, 1.0 - POINT_TWINKLE * (0.5 + 0.5 * wave) * (1.0 - REDUCED_MOTION));
  screen += rotation(POINT_SPIN * (pace + POINT_PHASE)) * vec2(POINT_ACROSS, POINT_UP) * mix(1.0, presence, POINT_IS_SPECK);
  if (POINT_GROUNDED > 0.0) screen = screen * vec2(SPREAD, sqrt(SPREAD)) * ZOOM_X + vec2(0.0, FLOOR - FLOOR_DROP);

  // What has been climbed past fades into the sky, so that it is calm behind the play.
  float haze = mix(POINT_HAZE, 1.0, POINT_RECEDES * smoothstep(2.6, -2.6, screen.y));
  haze = mix(1.0, haze, max(presence, POINT_IS_SPECK) * (1.0 - 0.6 * SCENERY_FADE * (1.0 - max(POINT_GROUNDED, POINT_GLOW))));
  // Thin haze takes the deeper colour of the sky above, where the horizon's would turn it grey.
  vec3 air = skyAt(screen.y / HALF_SCREEN.y + 0.5 * (1.0 - haze) * (1.0 - POINT_GLOW));
  vec3 lit = POINT_COLOUR * mix(mix(SHADE, LIGHT, POINT_LIGHT), vec3(1.0), POINT_GLOW);
  lit = mix(lit, mix(SKY_BOTTOM, air, POINT_RECEDES > 0.0 ? 0.7 : 0.3), max(1.4 * sign(POINT_RECEDES), POINT_EXITS) * SCENERY_FADE * (1.0 - POINT_GLOW));
  // Opposite colours would mix to grey, so the mix gets back some of the chroma that it lost.
  vec3 mixed = mix(lit, air, haze), chroma = chromaOf(mixed);
  float kept = mix(length(chromaOf(lit)), length(chromaOf(air)), haze) / (length(chroma) + 0.001);
  mixed += chroma * clamp(kept - 1.0, 0.0, 0.65);
  // What glows keeps its own colour.
  float tinted = 1.0 - POINT_GLOW * (1.0 - haze);
  // The picture is warmer towards the sun and cooler away from it. That is linear, so that wide shapes and small ones agree.
  mixed *= 1.0 + 0.19 * SUN_SIDE * screen.x / HALF_SCREEN.x * (GLOW - SHADE) * tinted;
  mixed = mix(mixed, DEEP, 0.42 * depthAt(screen.y / HALF_SCREEN.y) * tinted);
  vColour = vec4(DIMMED(mixed) * BRIGHTNESS, 1.0);

  gl_Position = vec4(screen / HALF_SCREEN, 0.0, 1.0);
}
