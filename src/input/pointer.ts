import { clamp } from "../physics/scalar";
import { isControl, type Commands } from "./commands";
import { timeOf } from "./time";

/** Touch, mouse and pen all arrive as pointer events, so a tap counts exactly once. */
export function listenToPointers({ controls, steering, devices }: Commands, area: HTMLElement): void {
  /** Across the area, from 0 to the number of players: each has an equal strip. */
  function across({ clientX }: PointerEvent): number {
    const { left, width } = area.getBoundingClientRect();
    return clamp((clientX - left) / width, 0, 0.999) * controls.players;
  }
  function steer(event: PointerEvent, player: number): void {
    steering.hold(timeOf(event), `pointer ${event.pointerId}`, player, across(event) - player < 0.5 ? -1 : 1);
  }

  function release(event: PointerEvent): void {
    steering.release(timeOf(event), `pointer ${event.pointerId}`);
  }

  addEventListener("pointerdown", (event) => {
    devices.use(event.pointerType === "mouse" ? "mouse" : "touch");
    if (event.button !== 0 || isControl(event.target)) return;
    // Inside an iframe, keys reach the game only once it has the focus.
    window.focus();
    const player = Math.floor(across(event));
    const time = timeOf(event);
    controls.notePress(time);
    // A finger that starts or resumes a run and stays down steers, as a key does.
    if (controls.steers) steer(event, player);
    if (!controls.steers || !controls.isPlaying(time)) controls.tap(time, player);
  });
  // A finger stays with the player that it came down for, wherever it slides.
  addEventListener("pointermove", (event) => {
    const player = steering.holder(`pointer ${event.pointerId}`);
    if (player === undefined) return;
    // A mouse sends no pointerup while another of its buttons is down, or over another frame.
    if (event.pointerType === "mouse" && !(event.buttons & 1)) release(event);
    else steer(event, player);
  });
  for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, release);
  // Whichever pointer events were lost on the way, with no finger on the glass none is steering.
  for (const type of ["touchend", "touchcancel"] as const)
    addEventListener(type, (event) => event.touches.length === 0 && steering.releaseAll(timeOf(event), "pointer"));

  // Outside a dialog, a clicked button gives the focus back, or the next Space would press it again instead of playing.
  addEventListener(
    "click",
    (event) => {
      if (event.detail > 0)
        (event.target as Element).closest<HTMLElement>(":is(main, #lab-panel) button:not(dialog *)")?.blur();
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
  // Chromium takes a quick drag for a fling even where nothing scrolls, and then gives the next tap no click.
  addEventListener(
    "touchmove",
    (event) => {
      const isDrag = !isControl(event.target) || getComputedStyle(event.target as Element).touchAction === "none";
      if (event.cancelable && isDrag) event.preventDefault();
    },
    { passive: false },
  );
  // The browser's menu takes the keyboard without a blur.
  addEventListener("contextmenu", (event) => event.defaultPrevented || steering.releaseAll(timeOf(event)));
}
