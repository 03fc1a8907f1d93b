import { openDialog } from "./commands";

/** What Tab and the arrow keys do by themselves, for a device that the browser does not steer the focus with. */

export function moveFocus(step: number): void {
  const all = (openDialog() ?? document).querySelectorAll<HTMLElement>("button, input");
  const controls = [...all].filter(
    (control) =>
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === "visible" &&
      !control.matches(":disabled"),
  );
  const index = controls.indexOf(document.activeElement as HTMLElement);
  const next = controls.at(index < 0 ? Math.min(step, 0) : (index + step) % controls.length);
  next?.focus({ focusVisible: true } as FocusOptions);
}

/** Moves the focused slider, and says whether there was one. */
export function adjustFocused(step: number): boolean {
  const slider = document.activeElement;
  if (!(slider instanceof HTMLInputElement) || slider.type !== "range") return false;
  slider.stepUp(step);
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
