import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder";
import { Scene } from "@babylonjs/core/scene";
import { expect, test, vi } from "vitest";
import { ObliqueCamera } from "../../src/scene/oblique-camera";

const FLOORS = [-2, -40, -39.5, 3];

function createCamera() {
  const scene = new Scene(new NullEngine());
  const camera = new ObliqueCamera(scene);
  camera.setFraming({ halfWidth: 4.5, halfHeight: 9, zoom: 1, zoomX: 1 });
  return { scene, camera };
}

test("as it moves, the camera has the matrices of Babylon's own camera in the same place", () => {
  const { scene, camera } = createCamera();
  const stock = new TargetCamera("stock", Vector3.Zero(), scene);
  stock.freezeProjectionMatrix(camera.getProjectionMatrix());
  for (const floor of FLOORS) {
    camera.setFloor(floor);
    stock.position.copyFrom(camera.position);
    for (const method of ["getWorldMatrix", "getViewMatrix", "getTransformationMatrix"])
      expect(camera[method]().equalsWithEpsilon(stock[method](), 1e-3), method).toBe(true);
    expect(camera.globalPosition.equalsWithEpsilon(stock.globalPosition)).toBe(true);
  }
});

test("a mesh whose parent is the camera moves with it, and observers hear of each move", () => {
  const { scene, camera } = createCamera();
  const box = CreateBox("box", {}, scene);
  const moved = vi.fn();
  box.parent = camera;
  camera.onViewMatrixChangedObservable.add(moved);
  for (const floor of FLOORS) {
    camera.setFloor(floor);
    scene.render();
    scene.render();
    expect(box.getAbsolutePosition().equalsWithEpsilon(camera.position)).toBe(true);
  }
  expect(moved).toHaveBeenCalledTimes(FLOORS.length);
});

test("a mesh leaves the camera's frustum as the camera rises", () => {
  const { scene, camera } = createCamera();
  const box = CreateBox("box", {}, scene);
  const seen = [0, -9, -12].map((floor) => {
    camera.setFloor(floor);
    scene.render();
    return [camera.isInFrustum(box), camera.isCompletelyInFrustum(box)];
  });
  expect(seen).toEqual([
    [true, true],
    [true, false],
    [false, false],
  ]);
});

test("the projection's inverse follows each change of framing", () => {
  const { camera } = createCamera();
  const projection = camera.getProjectionMatrix();
  for (const zoom of [1, 1, 0.5]) {
    camera.setFraming({ halfWidth: 4.5, halfHeight: 9, zoom, zoomX: zoom });
    expect(Matrix.Invert(projection).equals(Matrix.FromArray(projection.m).invert())).toBe(true);
  }
});
