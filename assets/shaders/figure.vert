// src/scene/model.ts explains each PART_ name, and src/scene/figures.ts each POSE_ name.
varying vec4 vLit;
varying vec4 vShaded;
varying vec4 vRim;

void main() {
  int slot = int(PART_SLOT) * 3;
  vec4 pose0 = poses[slot], pose1 = poses[slot + 1], pose2 = poses[slot + 2];

  vec3 p = position - PART_PIVOT;
  vec3 n = PART_NORMAL;
  vec3 paint = PART_COLOUR;
  float side = sign(PART_PIVOT.x);
  float time = TIME + PART_SLOT * 1.7;
  float breath = sin(time * 2.6);

  // Each joint only chooses its numbers, and all share one wave and one turn: a GPU may well run every branch.
  float along = length(p.xy);
  float phase = time * 6.0 - along * 7.0;
  if (PART_JOINT == WING) phase = time * 30.0 + side;
  if (PART_JOINT == FOOT) phase = time * 26.0 + side * 1.6;
  float wave = sin(phase);
  float angle = 0.0;
  float worry = max(POSE_MOOD, 0.0);
  // The joints of the three faces are in the order of their moods, which run from -1 down.
  float face = POSE_MOOD < 0.0 ? JOY - 1.0 - POSE_MOOD : EYE;
  if (PART_JOINT == WING) {
    angle = side * (POSE_WINGS + 0.04 * breath + POSE_FLAIL * wave);
  } else if (PART_JOINT == FOOT) {
    p.y += POSE_FLAIL * 0.12 * wave;
    angle = -side * 0.3 * max(0.0, POSE_WINGS);
  } else if (PART_JOINT == EYE) {
    float open = POSE_EYES * clamp(abs(mod(time, 3.7) - 0.1) * 12.0, 0.1, 1.0);
    p *= vec3(max(1.0, open), open, 1.0);
    p += vec3(POSE_YAW * 0.05, 0.0, -0.06 * abs(1.0 - open));
  } else if (PART_JOINT == TAIL) {
    angle = side * (POSE_WIND + (0.3 + 0.2 * abs(POSE_WIND)) * wave) * along * 1.2;
  } else if (PART_JOINT == MOUTH) {
    if (face == JOY) p.xy *= vec2(1.9, 1.35);
    else if (face == IMPACT) p.xy = 1.9 * p.xy - vec2(0.0, 0.04);
    else p *= clamp(5.0 * POSE_STRETCH + POSE_FLAIL, 0.0, 1.0);
  } else if (PART_JOINT == SPIN) {
    angle = TIME * 3.0;
  } else if (PART_JOINT == SWEAT) {
    p = (p - vec3(0.0, 0.12 * fract(time * 1.5), 0.0)) * worry;
  }
  if ((PART_JOINT == EYE || PART_JOINT >= JOY) && PART_JOINT != face) p = vec3(0.0);
  mat2 bend = rotation(angle);
  p.xy = bend * p.xy;
  n.xy = bend * n.xy;
  if (PART_JOINT == TAIL || PART_JOINT == CLOTH) paint = mix(paint, vec3(0.62, 0.68, 0.78), worry);
  p += PART_PIVOT;

  float stretch = POSE_STRETCH + 0.014 * breath;
  p *= vec3(1.0 - 0.6 * stretch, 1.0 + stretch, 1.0);
  mat2 yaw = rotation(POSE_YAW), tilt = rotation(POSE_TILT);
  p.xz = yaw * p.xz;
  // A line is flat, but must stay as wide as its round part.
  if (PART_LINE > 0.0) p.x += (1.0 - yaw[0].x) * n.x;
  n.xz = yaw * n.xz;
  // Tilting is about the middle of the body.
  p.xy = tilt * (p.xy - vec2(0.0, 0.62)) + vec2(0.0, 0.62);
  n.xy = tilt * n.xy;

  // The sky's light lifts dark paint, which also keeps a dark figure clear against a dark sky.
  // High contrast makes every zone a night, but that of a day has too bright a light for all of this.
  float night = NIGHT * (1.0 - 0.7 * HIGH_CONTRAST);
  vec3 lit = paint * NEAR_LIGHT + (1.0 - paint) * (0.07 + 0.26 * night) * GLOW * SHADE + (1.0 - paint.r) * NIGHT * vec3(0.03, 0.05, 0.1);
  vLit = vec4(mix(lit, paint, PART_GLOW) * BRIGHTNESS, POSE_OPACITY * PART_OPACITY);
  vShaded = vec4(mix(lit * NEAR_SHADE, paint, PART_GLOW) * BRIGHTNESS, 16.0 * (dot(n, vec3(0.48 * SUN_SIDE, 0.62, -0.62)) - 0.16));
  // The bright edge is towards the sun, and at night goes all round.
  float edge = max(dot(n, vec3(0.75 * SUN_SIDE, 0.5, 0.43)) - 0.56 + 0.1 * night, n.z + 0.6 * night - 0.22);
  vRim = vec4(mix(mix(lit, GLOW, 0.5 + 0.3 * NIGHT), paint, PART_GLOW) * BRIGHTNESS, 24.0 * edge);

  float depth = 0.03 * p.z;
  if (PART_LINE > 0.0) {
    vLit.rgb = (PART_LINE == 1.0 ? mix(PART_COLOUR, vec3(0.86, 0.94, 1.0), smoothstep(0.4, 0.6, NIGHT)) : PART_COLOUR) * BRIGHTNESS;
    vShaded.rgb = vRim.rgb = vLit.rgb;
    // Its clear edge lies further back, so as not to hide the line of another part.
    depth = 0.014 + 0.003 * PART_LINE + 0.002 * (1.0 - PART_OPACITY);
  }

  // Taking the camera's lean out has it face the player, seen from a little above.
  p.xy -= vec2(LEAN.x, LEAN.y - SEEN_FROM_ABOVE) * p.z;
  vec3 point = around(vec2(POSE_X, POSE_Y), p * POSE_SCALE);
  point.x = clamp(point.x, -WALL - LEAN.x * point.z, WALL - LEAN.x * point.z);
  // For depth it is thin, so that it passes in front of a block or another figure without cutting into it.
  gl_Position = project(point, PART_DEPTH + depth);
  // A line would show through a ghost.
  if (PART_LINE > 0.0 && POSE_OPACITY < 1.0) gl_Position = NOWHERE;
}
