// The theme's `surface` function comes before this.
varying vec4 vSpot;
varying vec3 vLook;
varying vec3 vLight;
varying vec4 vTint;

// A kind of block has a mark as well as a colour. `state` is a heading for arrows, and a share for lamps.
vec3 marked(vec3 colour, vec2 spot, float mark, float state) {
  vec3 ink = vTint.rgb * 0.3;
  if (mark == ARROWS) {
    float arrow = fract((spot.x * state + abs(spot.y) * 0.8) * 2.4);
    return mix(colour, vec3(1.0), above(0.08 - abs(arrow - 0.5) * 0.4) * above(0.17 - abs(spot.y)));
  }
  if (mark == LAMPS) {
    float lamp = clamp(floor(spot.x / 0.3 + 0.5), -1.0, 1.0);
    float radius = length(spot - vec2(lamp * 0.3, 0.0));
    vec3 light = state * 3.0 > lamp + 1.0 ? vec3(1.0, 0.96, 0.5) : ink;
    return mix(mix(colour, vec3(1.0), above(0.135 - radius)), light, above(0.11 - radius));
  }
  return mix(colour, vec3(1.0), above(0.25 * (0.47 - sqrt(abs(spot.x)) - sqrt(abs(spot.y)))));
}

void main() {
  vec3 colour = surface(vSpot.xy, vSpot.z, vSpot.w, vLook.x);
  if (vTint.a > 0.0) {
    float shade = dot(colour, vec3(0.4, 0.45, 0.15));
    colour = mix(colour, mix(vTint.rgb * (0.5 + 0.75 * shade), vec3(1.0), 0.8 * smoothstep(0.72, 1.0, shade)), vTint.a);
    if (vLook.y > 0.5 && vSpot.w < 0.1) colour = marked(colour, vec2(vSpot.x + 0.06, (vSpot.y - 0.37) * 0.7), floor(vLook.y + 0.5), vLook.z);
  }
  gl_FragColor = vec4(colour * vLight, 1.0);
}
