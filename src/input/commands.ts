import type { Controls } from "./controls";
import type { InputDevices } from "./devices";
import type { Steering } from "./steering";

/** What the devices can ask for. Each call carries the time at which the player acted. */
export interface Commands {
  controls: Controls;
  steering: Steering;
  devices: InputDevices;
  pause(time: number): void;
  togglePause(time: number): void;
  restart(time: number): void;
  toggleMeter(): void;
  toggleMute(): void;
  toggleLab(): void;
  closeDialog(): void;
}

/** Buttons, dialogs and panels handle their own input. */
export function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("button, input, label, dialog, aside, #replay") !== null;
}

export function currentDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}
