import { isControl, type Commands } from "./commands";

/** Touch, mouse and pen all arrive as one `pointerdown`, so a tap counts exactly once and has no end to lose. */
export function listenToPointers(commands: Commands): void {
  addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isControl(event.target)) return;
    // Inside an iframe, keys reach the game only once it has the focus.
    window.focus();
    commands.tap(event.timeStamp);
  });

  // A clicked button gives the focus back, or the next Space would press it again instead of playing.
  addEventListener(
    "click",
    (event) => {
      if (event.detail > 0) (event.target as Element).closest("button")?.blur();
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
