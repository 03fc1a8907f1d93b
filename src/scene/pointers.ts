import { Scene } from "@babylonjs/core/scene.pure";

/**
 * A scene whose pointer input starts only once somebody has a use for it. The game reads its own input from the page,
 * so until then Babylon's would only capture pointers and ask for gamepads, to no purpose.
 */
export class SceneWithLateInput extends Scene {
  /** It is still undefined while Babylon's constructor runs, which calls `attachControl`. */
  private readonly isConstructed: boolean = true;

  override attachControl(attachUp?: boolean, attachDown?: boolean, attachMove?: boolean): void {
    if (!this.isConstructed) return;
    try {
      navigator.getGamepads?.();
    } catch {
      // A host page forbids gamepads, and Babylon.js would not catch that error.
      navigator.getGamepads = () => [];
    }
    // The page decides what a press does by default, and the canvas stays out of the order of Tab.
    this.preventDefaultOnPointerDown = this.preventDefaultOnPointerUp = false;
    this.getEngine().canvasTabIndex = -1;
    super.attachControl(attachUp, attachDown, attachMove);
  }
}

/** None of the game's own meshes can be picked, and the game observes no pointer event of the scene. */
function wantsPointers(scene: Scene): boolean {
  return (
    scene.meshes.some((mesh) => mesh.isPickable) ||
    [scene.onPointerObservable, scene.onPrePointerObservable].some((observable) => observable.hasObservers()) ||
    Boolean(scene.onPointerDown ?? scene.onPointerMove ?? scene.onPointerUp)
  );
}

/** Attaches Babylon's input at the first pointer event that is wanted, in time for that event to reach it. */
export function attachPointersOnDemand(scene: Scene): void {
  const waiting = new AbortController();
  function attachIfWanted(): void {
    if (!wantsPointers(scene)) return;
    waiting.abort();
    scene.attachControl();
  }
  for (const type of ["pointerdown", "pointermove"])
    addEventListener(type, attachIfWanted, { capture: true, signal: waiting.signal });
}
