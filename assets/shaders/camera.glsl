// This comes before every vertex shader. src/scene/draw-batch.ts declares the attributes and the uniform arrays.
// A name in capitals is a field of a layout: src/scene/view-uniforms.ts explains those that all shaders share.
uniform mat4 viewProjection;

// A pause dims the world towards blue.
#define BRIGHTNESS mix(vec3(0.0, 0.08, 0.55), vec3(1.0), EXPOSURE)
// High contrast leaves a quarter of a backdrop's colour, on a dark blue.
#define DIMMED(colour) mix(colour, vec3(0.02, 0.03, 0.1), 0.76 * HIGH_CONTRAST)
// The playfield takes the zone's light, but less of it, so that it stands out.
#define NEAR_LIGHT mix(LIGHT, vec3(1.0), 0.3 + 0.35 * NIGHT)
#define NEAR_SHADE mix(SHADE, vec3(1.0), 0.12 + 0.2 * NIGHT)

// Characters and effects keep their shape when the camera squeezes a high tower to fit.
vec3 around(vec2 place, vec3 offset) {
  return vec3(place.x + offset.x, place.y + offset.y * ZOOM_X / ZOOM_Y, offset.z);
}

// Draws a point of the world where it is, but hides it and is hidden by it as if it were at another z.
vec4 project(vec3 point, float z) {
  vec4 clip = viewProjection * vec4(point, 1.0);
  vec2 depth = clip.zw + viewProjection[2].zw * (z - point.z);
  return vec4(clip.xy, depth.x / depth.y * clip.w, clip.w);
}

// How much of the zone's deep colour there is at a height of the picture, from -1 to 1. It comes as the shore is left.
float depthAt(float height) {
  return clamp(-0.3 - height, 0.0, 1.0) / 0.7 * clamp(0.3 + 0.1 * RISE, 0.0, 1.0);
}

mat2 rotation(float angle) {
  float c = cos(angle), s = sin(angle);
  return mat2(c, s, -s, c);
}

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
