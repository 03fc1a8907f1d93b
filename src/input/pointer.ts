import { clamp } from "../physics/scalar";
import { isControl, type Commands } from "./commands";
import { timeOf } from "./time";

/** Touch, mouse and pen all arrive as pointer events, so a tap counts exactly once. */
export function listenToPointers({ controls, steering }: Commands, stage: HTMLElement): void {
  /** Across the stage, from 0 to the number of players: each has an equal strip. */
  function across({ clientX }: PointerEvent): number {
    const { left, width } = stage.getBoundingClientRect();
    return clamp((clientX - left) / width, 0, 0.999) * controls.players;
  }
  function steer(event: PointerEvent, player: number): void {
    steering.hold(timeOf(event), `pointer ${event.pointerId}`, player, across(event) - player < 0.5 ? -1 : 1);
  }

  addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isControl(event.target)) return;
    // Inside an iframe, keys reach the game only once it has the focus.
    window.focus();
    const player = Math.floor(across(event));
    const time = timeOf(event);
    // A finger that starts or resumes a run and stays down steers, as a key does.
    if (controls.steers) steer(event, player);
    if (!controls.steers || !controls.isPlaying(time)) controls.tap(time, player);
  });
  // A finger stays with the player that it came down for, wherever it slides.
  addEventListener("pointermove", (event) => {
    const player = steering.holder(`pointer ${event.pointerId}`);
    if (player !== undefined) steer(event, player);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => steering.release(timeOf(event), `pointer ${event.pointerId}`));
  }

  // A clicked button gives the focus back, or the next Space would press it again instead of playing.
  addEventListener(
    "click",
    (event) => {
      if (event.detail > 0) (event.target as Element).closest<HTMLElement>(":is(main, #lab-panel) button")?.blur();
    },
    { capture: true },
  );

  // iOS zooms on a double tap and shows a magnifier on a long one, whatever `touch-action` says.
  for (const type of ["touchend", "contextmenu"]) {
    addEventListener(
      type,
      (event) => {
        if (event.cancelable && !isControl(event.target)) event.preventDefault();
      },
      { passive: false },
    );
  }
}
