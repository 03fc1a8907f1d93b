attribute vec3 position; // a corner of the unit box: x is -1 or 1, y is 0 or 1
attribute vec2 inset;    // the bevel, which stays the same size on any slab
attribute vec3 normal;
attribute vec4 place;    // of each slab: x, bottom, width, height
attribute vec4 look;     // seed, mark, glow, the state of the mark
attribute vec3 extra;    // the range of x outside which it is cut off, and its tilt
attribute vec4 tint;
attribute vec3 pile;     // how many slabs lie on it, when the latest landed, and the width that it loses under them
varying vec4 vSpot;
varying vec4 vLook;
varying vec3 vLight;
varying vec3 vAir;
varying vec4 vTint;

void main() {
  // Under others a narrow block spreads and a long one wears down, so that a tower is a spire. The top two keep the rules' width.
  float load = pile.x - exp(-9.0 * max(0.0, TIME - pile.y));
  float width = place.z - pile.z * smoothstep(1.0, 3.5, load);
  vec2 size = vec2(width + smoothstep(1.0, 10.0, load) * max(0.0, 1.6 - width), place.w);
  vec2 local = position.xy * size * vec2(0.5, 1.0) + inset * min(1.0, 2.0 * min(size.x, size.y));
  vec3 point = vec3(place.xy + rotation(extra.z) * local, position.z);
  // The cut follows the line of sight through each wall, so it is upright in the picture.
  float w = 1.0 + point.z * viewProjection[2].w / viewProjection[3].w;
  float x = clamp(point.x, extra.x * w - LEAN.x * point.z, extra.y * w - LEAN.x * point.z);
  local.x += x - point.x;
  gl_Position = viewProjection * vec4(x, point.yz, 1.0);

  // A special block that has been buried loses its mark and its colour.
  vLook = vec4(look.xyw, 1.0 - smoothstep(0.0, 1.0, load));
  vTint = vec4(tint.rgb, tint.a * vLook.w);
  // A mark takes the room of the theme's own decoration.
  float room = min(look.y, vLook.w) > 0.5 ? 0.0 : size.x * 0.5;
  vSpot = vec4(local.x + position.z * normal.x, local.y / max(size.y, 0.001), room, normal.y);
  float sun = dot(normal, SUN);
  vec3 light = mix(NEAR_SHADE, NEAR_LIGHT, smoothstep(-0.3, 0.55, sun)) * (1.0 - 0.24 * max(0.0, normal.x));
  // A dark underside and a top that takes the sky's colour towards the back outline a slab against snow and cloud.
  light *= normal.y < 0.0 ? vec3(0.45, 0.48, 0.6) : mix(vec3(1.0), NEAR_SHADE, 0.6 * step(0.9, normal.y) * step(0.0, position.z));
  // The lower a tower is in the picture, the more it shares the scenery's shade and air.
  float below = SHADE_BELOW * smoothstep(0.2, 1.1, -gl_Position.y / gl_Position.w);
  // The zone's glow lies on the bevels that face the sun, and from there across the front.
  float glow = normal.x < 0.0 ? 0.75 : position.x < 0.0 ? 0.12 : normal.y > 0.5 && normal.z < 0.0 ? 0.3 : 0.0;
  vLight = (light + look.z * 0.07) * (1.0 - 0.62 * below) * (1.0 - glow) * BRIGHTNESS;
  // The air is a deep shade, and bluer still, because a warm sky's own colour would turn ice grey.
  vAir = mix(below * SHADE * SHADE * vec3(0.34, 0.3, 0.7) * (0.9 + 0.3 * sun), GLOW, glow) * BRIGHTNESS;
}
