import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.pure";
import type { Scene, SceneOptions } from "@babylonjs/core/scene.pure";
import { SceneWithLateInput } from "./pointers";
import { VIEW_LAYOUT } from "./view-uniforms";

/** What a `World` draws in: the game's own scene, or the separate one of the menus' pictures. */
export interface Surface {
  readonly scene: Scene;
  /** What the vertex shaders know besides the camera's matrix: see `VIEW_LAYOUT`. */
  readonly view: Float32Array;
}

export function createSurface(engine: AbstractEngine, options?: SceneOptions): Surface {
  const scene = new SceneWithLateInput(engine, options);
  scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
  scene.setRenderingAutoClearDepthStencil(1, false);
  // The shaders are compiled again, perhaps in the background, so each material has to check its own once more.
  engine.onContextRestoredObservable.add(() => scene.resetDrawCache());
  return { scene, view: new Float32Array(VIEW_LAYOUT.size) };
}
