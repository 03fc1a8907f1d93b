// Put before every vertex shader. src/scene/camera.ts fills it in.
precision highp float;
uniform mat4 viewProjection;
uniform vec4 camera[13];

// Screen units run from the middle of the picture, and equal world units while a run is played.
#define HALF_SCREEN camera[0].xy
#define ZOOM camera[0].zw
#define FLOOR camera[1].x
// How far the scenery has been climbed, and the weather.
#define RISE camera[1].y
#define WEATHER_RISE camera[1].z
#define TIME camera[1].w
// The zone, which is between two while one fades into the next, and how dark its sky is.
#define ZONE camera[2].x
#define NIGHT camera[2].y
// How far the floor has dropped from its place.
#define FLOOR_DROP camera[2].z
// How far the scenery fades into the air, and landmarks into the horizon's colour.
#define DISTANCE camera[2].w
// A pause dims the world towards blue.
#define BRIGHTNESS mix(vec3(0.0, 0.08, 0.55), vec3(1.0), camera[3].x)
#define REDUCED_MOTION camera[3].y
// How far from the middle figures are cut off, and how much wider than usual the floor is.
#define WALL camera[3].z
#define SPREAD camera[3].w

// The zone's palette.
#define SKY(stop) camera[4 + stop].rgb
#define LIGHT camera[8].rgb
#define SHADE camera[9].rgb
#define GLOW camera[10].rgb
#define DEEP camera[11].rgb
// The playfield takes the same light, but less of it, so that it stands out.
#define NEAR_LIGHT mix(LIGHT, vec3(1.0), 0.3 + 0.35 * NIGHT)
#define NEAR_SHADE mix(SHADE, vec3(1.0), 0.12 + 0.2 * NIGHT)

// -1 if the sun is on the left, and 1 if it is on the right.
#define SUN_SIDE camera[12].x
// How far the scenery of the zone that is being left has sunk.
#define EXIT camera[12].y
// How far blocks fade into the air at the bottom of the picture, and at its top.
#define BLOCK_HAZE camera[12].zw

// How far right and up the camera shows a point for each unit of depth.
const vec2 LEAN = vec2(0.2, 0.27);

// Characters and effects keep their shape when the camera squeezes a high tower to fit.
vec3 around(vec2 place, vec3 offset) {
  return vec3(place.x + offset.x, place.y + offset.y * ZOOM.x / ZOOM.y, offset.z);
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
