// The theme's `surface` function comes before this.
varying vec4 vSpot;
varying vec4 vLook;
varying vec3 vLight;
varying vec3 vAir;
varying vec4 vTint;

// A kind of block has a mark as well as a colour. `state` is a heading for arrows, and a share for lamps.
vec3 marked(vec3 colour, vec2 spot, float mark, float state) {
  vec2 size = abs(spot);
  if (mark == LAMPS) {
    float lamp = clamp(floor(spot.x / 0.3 + 0.5), -1.0, 1.0);
    float radius = length(spot - vec2(lamp * 0.3, 0.0));
    vec3 light = state * 3.0 > lamp + 1.0 ? vec3(1.0, 0.96, 0.5) : vTint.rgb * 0.3;
    return mix(mix(colour, vec3(1.0), above(0.135 - radius)), light, above(0.11 - radius));
  }
  // The rest are white lines: how far this spot is from the nearest. All share one wave, as a GPU may run every branch.
  float wave = zigzag(mark == ARROWS ? (spot.x * state + size.y * 0.8) * 2.4 : spot.y * 6.5 + 0.5);
  float away = mark == ARROWS ? wave * 0.2 - 0.03
    : mark == STREAKS ? wave * 0.075 + 0.03
    : mark == COIL ? abs(0.16 - wave * 0.32 - spot.x) * 0.45 + 0.01
    : mark == CROSS ? abs(size.x - size.y) * 0.8
    : 0.25 * (size.x + size.y + 6.0 * size.x * size.y) - 0.005;
  return mix(colour, vec3(1.0), above(min(0.05 - away, 0.19 - size.y)));
}

void main() {
  vec3 colour = surface(vSpot.xy, vSpot.z, vSpot.w, vLook.x);
  if (vTint.a > 0.0) {
    float shade = dot(colour, vec3(0.4, 0.45, 0.15));
    // Only a pale cap stays pale, or a white mark would be lost on a pale theme.
    float cap = step(0.8, shade) * step(0.66, vSpot.y);
    colour = mix(colour, mix(vTint.rgb * (0.5 + 0.75 * min(shade, 0.66)), vec3(1.0), 0.75 * cap), vTint.a);
    if (vLook.y > 0.5 && vSpot.w < 0.1)
      colour = mix(colour, marked(colour, vec2(vSpot.x + 0.06, (vSpot.y - 0.37) * 0.7), floor(vLook.y + 0.5), vLook.z), vLook.w);
  }
  // A shadow along its base sets it off from the block below, and from snow.
  colour *= 1.0 - vec3(0.42, 0.38, 0.2) * above(0.055 - vSpot.y);
  gl_FragColor = vec4(colour * vLight + vAir, 1.0);
}
