// The theme's `surface` function comes before this.
varying vec3 vSpot;
varying vec4 vLook;
varying vec3 vLight;
varying vec3 vAir;
varying vec4 vTint;

// A kind of block has a white mark as well as a colour. This is how far a spot is from the mark's nearest line.
// `state` is a heading for arrows, and a share for lamps. A GPU may run every branch, so the marks share what they can.
float distanceToMark(vec2 spot, float mark, float state) {
  vec2 size = abs(spot);
  float wave = zigzag(mark == ARROWS ? (spot.x * state + size.y * 0.8) * 2.4 : spot.y * 6.5 + 0.5);
  // Three rings, each of which is filled while its lamp is lit.
  float lamp = clamp(floor(spot.x * 3.33 + 0.5), -1.0, 1.0);
  float ring = length(vec2(spot.x - lamp * 0.3, spot.y)) - 0.11;
  return mark == ARROWS ? wave * 0.2 - 0.03
    : mark == LAMPS ? max(ring, state * 3.0 > lamp + 1.0 ? ring : -ring) + 0.032
    : mark == STREAKS ? wave * 0.075 + 0.03
    : mark == COIL ? abs(0.16 - wave * 0.32 - spot.x) * 0.45 + 0.01
    : mark == CROSS ? abs(size.x - size.y) * 0.8
    : 0.25 * (size.x + size.y + 6.0 * size.x * size.y) - 0.005;
}

void main() {
  vec3 colour = surface(vSpot.xy, vSpot.z, vLook.x);
  // Only a pale cap stays pale, or a white mark would be lost on a pale theme.
  float shade = colour.g + 0.4 * (colour.r - colour.g);
  float cap = shade > 0.8 && vSpot.y > 0.66 ? 0.25 : 1.0;
  colour += (vTint.rgb * min(0.5 + 0.75 * shade, 1.0) - colour) * (vTint.a * cap);
  vec2 spot = vec2(vSpot.x + 0.06, vSpot.y * 0.7 - 0.26);
  float mark = vLook.w * above(min(0.05 - distanceToMark(spot, floor(vLook.y + 0.5), vLook.z), 0.19 - abs(spot.y)));
  // A shadow along its base sets it off from the block below, and from snow.
  float base = 1.0 - 0.34 * above(0.055 - vSpot.y);
  gl_FragColor = vec4((colour * (base - mark) + mark) * vLight + vAir, 1.0);
}
