import type { Engine } from "@babylonjs/core/Engines/engine.pure";
import { offer } from "../ui/notices";
import { words } from "../words/notices";

/** A browser that is going to restore a context does so within a second or two. */
const GIVE_UP_MS = 5000;

/** If the WebGL context is lost and stays so, says that and offers to reload. The run has been paused and saved. */
export function watchContext(engine: Engine): void {
  engine.onContextLostObservable.add(() => {
    let withdraw: (() => void) | undefined;
    const timer = setTimeout(() => {
      withdraw = offer(words.graphicsStopped, words.reload, () => location.reload());
    }, GIVE_UP_MS);
    engine.onContextRestoredObservable.addOnce(() => {
      clearTimeout(timer);
      withdraw?.();
    });
  });
}
