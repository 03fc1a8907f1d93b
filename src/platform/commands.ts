/** What the devices can ask for. Each call carries the time at which the player acted. */
export interface Commands {
  tap(time: number): void;
  togglePause(time: number): void;
  toggleMeter(): void;
  toggleMute(): void;
  /** Whether a run is under way, in which case Space jumps wherever the focus is. */
  isPlaying(): boolean;
}

/** Buttons and dialogs handle their own input. */
export function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("button, input, label, dialog") !== null;
}

export function openDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}
