attribute vec3 position; // a corner of the unit box: x is -1 or 1, y is 0 or 1
attribute vec2 inset;    // the bevel, which stays the same size on any slab
attribute vec3 normal;
attribute vec4 place;    // of each slab: x, bottom, width, height
attribute vec4 look;     // seed, mark, glow, the state of the mark
attribute vec3 extra;    // the range of x outside which it is cut off, and its tilt
attribute vec4 tint;
varying vec4 vSpot;
varying vec3 vLook;
varying vec3 vLight;
varying vec4 vTint;

void main() {
  vec2 local = position.xy * place.zw * vec2(0.5, 1.0) + inset * min(1.0, 2.0 * min(place.z, place.w));
  vec3 point = vec3(place.xy + rotation(extra.z) * local, position.z);
  // The cut follows the line of sight through each wall, so it is upright in the picture.
  float w = 1.0 + point.z * viewProjection[2].w / viewProjection[3].w;
  float x = clamp(point.x, extra.x * w - LEAN.x * point.z, extra.y * w - LEAN.x * point.z);
  local.x += x - point.x;
  gl_Position = viewProjection * vec4(x, point.yz, 1.0);

  vSpot = vec4(local.x + position.z * normal.x, local.y / max(place.w, 0.001), place.z * 0.5, normal.y);
  vLook = look.xyw;
  vTint = tint;
  float sun = dot(normal, SUN);
  vec3 light = mix(NEAR_SHADE, NEAR_LIGHT, smoothstep(-0.3, 0.55, sun)) * (1.0 - 0.18 * max(0.0, normal.x));
  // A dark underside and a top that takes the sky's colour towards the back outline a slab against snow and cloud.
  light *= normal.y < 0.0 ? vec3(0.45, 0.48, 0.6) : mix(vec3(1.0), NEAR_SHADE, 0.6 * step(0.9, normal.y) * step(0.0, position.z));
  light *= mix(vec3(1.0), SHADE, SHADE_BELOW * smoothstep(0.3, 1.1, -gl_Position.y / gl_Position.w));
  vLight = (light + look.z * 0.07) * BRIGHTNESS;
}
