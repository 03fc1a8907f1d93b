import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine";
import { Vector3 } from "@babylonjs/core/Maths/math.vector";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode";
import { Scene } from "@babylonjs/core/scene";
import { expect, test } from "vitest";
import { createCamera, pointCamera } from "../../src/scene/oblique-camera";

const FRAMING = { halfWidth: 4.5, halfHeight: 9, zoom: 1, zoomX: 1 };
const near = (...values) => values.map((value) => expect.closeTo(value, 3));

function setUp() {
  const scene = new Scene(new NullEngine());
  const camera = createCamera(scene);
  /** Where a point of the world is drawn, in screen units from the middle. */
  function onScreen(x, y, z) {
    scene.render();
    const drawn = Vector3.TransformCoordinates(new Vector3(x, y, z), scene.getTransformMatrix());
    return [drawn.x * FRAMING.halfWidth, drawn.y * FRAMING.halfHeight];
  }
  return { scene, camera, onScreen };
}

test("the camera is Babylon's own, and shows the playfield undistorted at any height and zoom", () => {
  const { camera, onScreen } = setUp();
  expect(camera.constructor).toBe(TargetCamera);
  for (const [floor, zoom, zoomX] of [
    [-2, 1, 1],
    [-40, 1, 1],
    [-40, 0.2, 0.42],
  ]) {
    pointCamera(camera, { ...FRAMING, zoom, zoomX }, floor);
    expect(onScreen(3, 41, 0)).toEqual(near(3 * zoomX, floor + 41 * zoom));
  }
});

test("what is farther away is drawn up and to the right", () => {
  const { camera, onScreen } = setUp();
  pointCamera(camera, FRAMING, 0);
  expect(onScreen(0, 0, 0.1)).toEqual(near(0.02, 0.027));
});

test("the camera follows its parent", () => {
  const { scene, camera, onScreen } = setUp();
  camera.parent = new TransformNode("rig", scene);
  pointCamera(camera, FRAMING, -2);
  for (const x of [0, 1.5, -3]) {
    camera.parent.position.set(x, 1, 0);
    expect(onScreen(0, 0, 0)).toEqual(near(-x, -3));
  }
});

test("a mesh leaves the camera's frustum as the camera rises, unless the camera is its parent", () => {
  const { scene, camera } = setUp();
  const [fixed, carried] = [CreateBox("fixed", {}, scene), CreateBox("carried", {}, scene)];
  carried.parent = camera;
  carried.position.set(-14.8, -20, 74);
  const seen = [0, -12].map((floor) => {
    pointCamera(camera, FRAMING, floor);
    scene.render();
    return [camera.isInFrustum(fixed), camera.isInFrustum(carried)];
  });
  expect(seen).toEqual([
    [true, true],
    [false, true],
  ]);
});
