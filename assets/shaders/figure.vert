attribute vec3 position;
attribute vec3 facing;
attribute vec3 figure; // its slot, the z at which it hides and is hidden, and the opacity, which smooths a marking's edge
attribute vec4 joint;  // pivot, kind
attribute vec4 colour; // and how much it glows by itself
uniform vec4 poses[SLOTS * 3];
varying vec4 vLit;
varying vec4 vShaded;
varying vec4 vRim;

void main() {
  int slot = int(figure.x) * 3;
  vec4 place = poses[slot];     // x, y, tilt, scale
  vec4 body = poses[slot + 1];  // stretch, yaw, wing lift, flail
  vec4 face = poses[slot + 2];  // eye opening, worry (or joy, below 0), wind, opacity

  vec3 p = position - joint.xyz;
  vec3 n = facing;
  vec3 paint = colour.rgb;
  float side = sign(joint.x);
  float time = TIME + figure.x * 1.7;
  float breath = sin(time * 2.6);

  // Each joint only chooses its numbers, and all share one wave and one turn: a GPU may well run every branch.
  float along = length(p.xy);
  float wave = sin(joint.w == WING ? time * 30.0 + side : joint.w == FOOT ? time * 26.0 + side * 1.6 : time * 6.0 - along * 7.0);
  float angle = 0.0;
  if (joint.w == WING) {
    angle = side * (body.z + 0.04 * breath + body.w * wave);
  } else if (joint.w == FOOT) {
    p.y += body.w * 0.12 * wave;
    angle = -side * 0.3 * max(0.0, body.z);
  } else if (joint.w == EYE) {
    float open = face.x * clamp(abs(mod(time, 3.7) - 0.1) * 12.0, 0.1, 1.0);
    p *= vec3(max(1.0, open), open, 1.0);
    p += vec3(body.y * 0.05, 0.0, -0.06 * abs(1.0 - open));
  } else if (joint.w == TAIL) {
    angle = side * (face.z + (0.3 + 0.2 * abs(face.z)) * wave) * along * 1.2;
  } else if (joint.w == MOUTH) {
    p *= clamp(max(-face.y, 5.0 * body.x + body.w), 0.0, 1.0);
  } else if (joint.w == SPIN) {
    angle = TIME * 3.0;
  } else if (joint.w == SWEAT) {
    p = (p - vec3(0.0, 0.12 * fract(time * 1.5), 0.0)) * max(face.y, 0.0);
  }
  mat2 bend = rotation(angle);
  p.xy = bend * p.xy;
  n.xy = bend * n.xy;
  if (joint.w == TAIL || joint.w == CLOTH) paint = mix(paint, vec3(0.62, 0.68, 0.78), max(face.y, 0.0));
  p += joint.xyz;

  float stretch = body.x + 0.014 * breath;
  p *= vec3(1.0 - 0.6 * stretch, 1.0 + stretch, 1.0);
  mat2 yaw = rotation(body.y), tilt = rotation(place.z);
  p.xz = yaw * p.xz;
  n.xz = yaw * n.xz;
  // Tilting is about the middle of the body.
  p.xy = tilt * (p.xy - vec2(0.0, 0.62)) + vec2(0.0, 0.62);
  n.xy = tilt * n.xy;

  // The sky's light lifts dark paint, which also keeps a dark figure clear against a dark sky.
  vec3 lit = paint * NEAR_LIGHT + (1.0 - paint) * (0.07 + 0.26 * NIGHT) * GLOW * SHADE;
  vLit = vec4(mix(lit, paint, colour.a) * BRIGHTNESS, face.w * figure.z);
  vShaded = vec4(mix(lit * NEAR_SHADE, paint, colour.a) * BRIGHTNESS, 16.0 * (dot(n, vec3(0.48 * SUN_SIDE, 0.62, -0.62)) - 0.16));
  // The bright edge is towards the sun, and at night goes all round.
  float edge = max(dot(n, vec3(0.75 * SUN_SIDE, 0.5, 0.43)) - 0.56 + 0.1 * NIGHT, n.z + 0.6 * NIGHT - 0.22);
  vRim = vec4(mix(mix(lit, GLOW, 0.5 + 0.3 * NIGHT), paint, colour.a) * BRIGHTNESS, 24.0 * edge);

  // Taking the camera's lean out has it face the player, seen from a little above.
  p.xy -= vec2(LEAN.x, LEAN.y - 0.11) * p.z;
  vec3 point = around(place.xy, p * place.w);
  point.x = clamp(point.x, -WALL - LEAN.x * point.z, WALL - LEAN.x * point.z);
  // For depth it is thin, so that it passes in front of a block or another figure without cutting into it.
  gl_Position = project(point, figure.y + 0.03 * p.z);
}
