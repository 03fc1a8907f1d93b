// src/scene/particles.ts explains each PARTICLE_ and EFFECT_ name.
varying vec4 vColour;

const float DRAG = 3.5;

void main() {
  int slot = int(PARTICLE_SLOT) * 2;
  vec4 effect0 = effects[slot], effect1 = effects[slot + 1];

  float age = TIME - EFFECT_START - PARTICLE_DELAY;
  bool endless = PARTICLE_LIFE == 0.0;
  // A negative life repeats for as long as the effect is shown.
  if (PARTICLE_LIFE < 0.0) age = mod(age, -PARTICLE_LIFE);
  float spent = endless ? 0.0 : age / abs(PARTICLE_LIFE);
  float left = 1.0 - spent;
  // What is endless pulses between its two sizes.
  float size = mix(PARTICLE_LAST_SIZE, PARTICLE_FIRST_SIZE, endless ? 0.5 + 0.5 * sin(TIME * 5.0) * (1.0 - REDUCED_MOTION) : left * left * left);
  // What spins is a solid thing, and ends by shrinking: a fading one would turn grey against the sky.
  float fade = min(1.0, left * 2.2);
  size *= PARTICLE_SPIN == 0.0 ? 1.0 : fade;

  vec3 p = vec3(rotation(PARTICLE_SPIN * age) * position.xy, position.z) * size;
  p.xy += PARTICLE_AT + PARTICLE_VELOCITY * (1.0 - exp(-DRAG * max(age, 0.0))) / DRAG;
  p.y -= 0.5 * PARTICLE_GRAVITY * age * age;
  p *= EFFECT_SCALE * vec3(EFFECT_DIRECTION, 1.0, 1.0);
  p.x = clamp(p.x, EFFECT_LEFT - EFFECT_X, EFFECT_RIGHT - EFFECT_X);

  vec3 light = mix(vec3(1.0), mix(LIGHT, SKY_BOTTOM, 0.2 + 0.3 * NIGHT), PARTICLE_IS_LIT);
  vColour = vec4(colour.rgb * light * BRIGHTNESS, colour.a * EFFECT_OPACITY * (PARTICLE_SPIN == 0.0 ? fade : 1.0));
  bool alive = EFFECT_OPACITY > 0.0 && spent >= 0.0 && spent < 1.0;
  gl_Position = alive ? project(around(vec2(EFFECT_X, EFFECT_Y), p), p.z + PARTICLE_DEPTH) : NOWHERE;
}
