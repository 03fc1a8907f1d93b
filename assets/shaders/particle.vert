attribute vec3 position; // a point of the particle's shape
attribute vec4 launch;   // offset, velocity
attribute vec4 course;   // the effect's slot, life in seconds (0 is endless), gravity, spin
attribute vec4 growth;   // first size, last size, depth, delay
attribute vec4 colour;
attribute float lit;
uniform vec4 effects[SLOTS * 2];
varying vec4 vColour;

const float DRAG = 3.5;

void main() {
  int slot = int(course.x) * 2;
  vec4 place = effects[slot];    // x, y, start time, scale
  vec4 look = effects[slot + 1]; // opacity, direction, and the range of x that it is held within

  float age = TIME - place.z - growth.w;
  bool endless = course.y == 0.0;
  // A negative life repeats for as long as the effect is shown.
  if (course.y < 0.0) age = mod(age, -course.y);
  float spent = endless ? 0.0 : age / abs(course.y);
  float left = 1.0 - spent;
  // What is endless pulses between its two sizes.
  float size = mix(growth.y, growth.x, endless ? 0.5 + 0.5 * sin(TIME * 5.0) * (1.0 - REDUCED_MOTION) : left * left * left);
  // What spins is a solid thing, and ends by shrinking: a fading one would turn grey against the sky.
  float fade = min(1.0, left * 2.2);
  size *= course.w == 0.0 ? 1.0 : fade;

  vec3 p = vec3(rotation(course.w * age) * position.xy, position.z) * size;
  p.xy += launch.xy + launch.zw * (1.0 - exp(-DRAG * max(age, 0.0))) / DRAG;
  p.y -= 0.5 * course.z * age * age;
  p *= place.w * vec3(look.y, 1.0, 1.0);
  p.x = clamp(p.x, look.z - place.x, look.w - place.x);

  vec3 light = mix(vec3(1.0), mix(LIGHT, SKY(0), 0.2 + 0.3 * NIGHT), lit);
  vColour = vec4(colour.rgb * light * BRIGHTNESS, colour.a * look.x * (course.w == 0.0 ? fade : 1.0));
  bool alive = look.x > 0.0 && spent >= 0.0 && spent < 1.0;
  gl_Position = alive ? project(around(place.xy, p), p.z + growth.z) : NOWHERE;
}
