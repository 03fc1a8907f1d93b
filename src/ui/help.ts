import type { Hands } from "../input/hands";
import type { KeyAction } from "../input/keys";
import { element } from "./dom";

/** Fills each `data-keys` cell of How to play with the keys that its actions have now. */
export function connectHelp(hands: Hands): void {
  function fill(): void {
    for (const cell of document.querySelectorAll<HTMLElement>("[data-keys]")) {
      const labels = cell.dataset.keys!.split(" ").flatMap((action) => hands.keysFor(action as KeyAction).slice(0, 1));
      cell.replaceChildren(...labels.flatMap((label) => [element("kbd", {}, label), " "]));
    }
  }
  fill();
  hands.events.on("change", fill);
}
