import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.pure";
import { Scene, type SceneOptions } from "@babylonjs/core/scene.pure";

/** What a `World` draws in: the game's own scene, or the separate one of the menus' pictures. */
export interface Surface {
  readonly scene: Scene;
  /** What the vertex shaders know besides the camera's matrix: see assets/shaders/camera.glsl. */
  readonly view: Float32Array;
}

/** Input is the page's business. Babylon's own would also ask for gamepads, which throws where a host forbids them. */
class SceneWithoutInput extends Scene {
  override attachControl(): void {}
}

export function createSurface(engine: AbstractEngine, options?: SceneOptions): Surface {
  const scene = new SceneWithoutInput(engine, options);
  scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
  scene.setRenderingAutoClearDepthStencil(1, false);
  // The shaders are compiled again, perhaps in the background, so each material has to check its own once more.
  engine.onContextRestoredObservable.add(() => scene.resetDrawCache());
  return { scene, view: new Float32Array(52) };
}
