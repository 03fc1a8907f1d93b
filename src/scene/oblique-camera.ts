import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.pure";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.pure";
import type { Scene } from "@babylonjs/core/scene.pure";

// The game's camera is Babylon's own, with an off-axis projection. The eye is up and to the right, so blocks show their
// top and side. It looks straight along z, so the plane z = 0, where things collide, is undistorted.

/** How far right and up a point in the middle of the picture moves for each unit of depth. */
export const LEAN = { x: 0.2, y: 0.27 };
/** From the eye to the playfield, at a zoom of 1. */
const DISTANCE = 74;
/** The depth buffer's value at z = 0, and its rise for each unit. That shows z from -22 to 56, in front of the scenery. */
const DEPTH = { atPlayfield: -0.25, slope: 0.02 };

/** What part of the plane z = 0 is seen. Screen units run from the middle of the picture. */
export interface Framing {
  halfWidth: number;
  halfHeight: number;
  /** Screen units to a world unit, up and across. */
  zoom: number;
  zoomX: number;
}

export function createCamera(scene: Scene): TargetCamera {
  const camera = new TargetCamera("camera", Vector3.Zero(), scene);
  camera.freezeProjectionMatrix(new Matrix());
  return camera;
}

/** Places the camera so that the world's floor, y = 0, is `floor` screen units above the middle of the picture. */
export function pointCamera(
  camera: TargetCamera,
  { halfWidth, halfHeight, zoom, zoomX }: Framing,
  floor: number,
): void {
  const distance = DISTANCE / zoomX;
  const across = distance / halfWidth;
  const up = distance / halfHeight;
  camera.position.set(LEAN.x * distance, (LEAN.y * DISTANCE - floor) / zoom, -distance);
  // prettier-ignore
  camera.getProjectionMatrix().set(
    zoomX * across, 0, 0, 0,
    0, zoom * up, 0, 0,
    LEAN.x * zoomX * across, LEAN.y * zoomX * up, DEPTH.slope * distance, 1,
    0, 0, (DEPTH.atPlayfield - DEPTH.slope * distance) * distance, 0,
  );
}
