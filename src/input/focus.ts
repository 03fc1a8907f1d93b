import { currentDialog } from "./commands";

/** What Tab and the arrow keys do by themselves, for a device that the browser does not steer the focus with. */

export function moveFocus(step: number): void {
  const all = (currentDialog() ?? document).querySelectorAll<HTMLElement>("button, input, select");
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

/** Moves the focused slider or list, and says whether there was one. */
export function adjustFocused(step: number): boolean {
  const control = document.activeElement;
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  else if (control instanceof HTMLInputElement && control.type === "range") control.stepUp(step);
  else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
