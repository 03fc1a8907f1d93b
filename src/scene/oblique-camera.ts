import { Camera } from "@babylonjs/core/Cameras/camera.pure";
import type { ICullable } from "@babylonjs/core/Culling/boundingInfo";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.pure";
import type { Scene } from "@babylonjs/core/scene.pure";

/** How far right and up a point in the middle of the picture moves for each unit of depth. assets/shaders has it too. */
const LEAN = { x: 0.2, y: 0.27 };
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

/** The scene inverts the projection whenever the camera moves, though the projection seldom changes. */
class MatrixWithCachedInverse extends Matrix {
  private readonly inverse: Matrix = new Matrix();
  private invertedAt: number = -1;

  override invertToRef<Result extends Matrix>(result: Result): Result {
    if (this.invertedAt !== this.updateFlag) super.invertToRef(this.inverse);
    this.invertedAt = this.updateFlag;
    return result.copyFrom(this.inverse);
  }
}

/**
 * An off-axis perspective camera. The eye is up and to the right, so blocks show their top and side, but it looks
 * straight along z, so the plane z = 0, where things collide, is undistorted.
 */
export class ObliqueCamera extends Camera {
  private readonly viewMatrix: Matrix = super.getViewMatrix(true);
  private readonly worldMatrix: Matrix = super.getWorldMatrix();
  private readonly projection: Matrix = new MatrixWithCachedInverse();
  private zoom: number = 1;

  constructor(scene: Scene) {
    super("camera", Vector3.Zero(), scene);
    this.freezeProjectionMatrix(this.projection);
  }

  /** It takes no input. The game moves it. */
  override update(): void {}

  /** It never turns, so its matrices are translations. A `TargetCamera` would work out a rotation and an inverse on every frame. */
  override getViewMatrix(): Matrix {
    const { position, globalPosition, viewMatrix } = this;
    if (position.equals(globalPosition)) return viewMatrix;
    globalPosition.copyFrom(position);
    this.worldMatrix.setTranslation(position);
    viewMatrix.setTranslationFromFloats(-position.x, -position.y, -position.z);
    this.onViewMatrixChangedObservable.notifyObservers(this);
    return viewMatrix;
  }

  /** By the scene's planes: a camera's own would not notice that it has moved. */
  override isInFrustum(target: ICullable): boolean {
    return target.isInFrustum(this.getScene().frustumPlanes);
  }

  override isCompletelyInFrustum(target: ICullable): boolean {
    return target.isCompletelyInFrustum(this.getScene().frustumPlanes);
  }

  setFraming({ halfWidth, halfHeight, zoom, zoomX }: Framing): void {
    const distance = DISTANCE / zoomX;
    const [across, up] = [distance / halfWidth, distance / halfHeight];
    this.zoom = zoom;
    this.position.x = LEAN.x * distance;
    this.position.z = -distance;
    // prettier-ignore
    this.projection.set(
      zoomX * across, 0, 0, 0,
      0, zoom * up, 0, 0,
      LEAN.x * zoomX * across, LEAN.y * zoomX * up, DEPTH.slope * distance, 1,
      0, 0, (DEPTH.atPlayfield - DEPTH.slope * distance) * distance, 0,
    );
  }

  /** Shows the world's floor at this height on the screen. */
  setFloor(floor: number): void {
    this.position.y = (LEAN.y * DISTANCE - floor) / this.zoom;
  }
}
