import type { InputDevices } from "../input/devices";
import type { KeyAction } from "../input/keys";
import { element } from "./dom";

/** Fills each `data-keys` cell of How to play with the keys that its actions have now. */
export function connectHelp(devices: InputDevices): void {
  function fill(): void {
    for (const cell of document.querySelectorAll<HTMLElement>("[data-keys]")) {
      const labels = cell.dataset
        .keys!.split(" ")
        .flatMap((action) => devices.keysFor(action as KeyAction).slice(0, 1));
      cell.replaceChildren(...labels.flatMap((label) => [element("kbd", {}, label), " "]));
    }
  }
  fill();
  devices.events.on("change", fill);
}
