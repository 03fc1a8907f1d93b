import { timeOf } from "../input/time";
import { element } from "./dom";

// The buttons around the playfield are needed before the menus' library has loaded, so they have this small renderer.

/** A button as a function of the game's state. */
export interface PageButton {
  id: string;
  /** Its CSS classes. */
  look: string;
  /** An SVG path of lines, in a square of 24. */
  icon?: string;
  label(): string;
  /** A shorter word to show in place of the label. */
  caption?: string;
  isShown(): boolean;
  /** Any other attributes that follow the state. */
  attributes?(): Record<string, string | boolean>;
  press(time: number): unknown;
}

/** `contents` is markup from the game's own code, never a player's text. */
export function iconOf(contents: string): Element {
  return element("div", { innerHTML: `<svg viewBox="0 0 24 24">${contents}</svg>` }).firstElementChild!;
}

/** Something that is hidden loses the focus, or it would take the next key. */
export function setShown(target: HTMLElement, isShown: boolean): void {
  if (target.hidden !== isShown) return;
  target.hidden = !isShown;
  if (target.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
}

function createButton(own: PageButton): [HTMLElement, () => boolean] {
  const { id, look, icon, label, isShown, attributes, press } = own;
  const caption = element("span", {});
  const onclick = (event: Event): unknown => press(timeOf(event));
  const button = element("button", { id, className: look, hidden: true, onclick });
  if (icon) button.append(iconOf(`<path d="${icon}"/>`));
  button.append(caption);
  let shownLabel = "";

  function refresh(): boolean {
    setShown(button, isShown());
    if (button.hidden) return false;
    if (label() !== shownLabel) {
      button.ariaLabel = shownLabel = label();
      caption.textContent = own.caption ?? shownLabel;
    }
    for (const [name, value] of Object.entries(attributes?.() ?? {})) button.setAttribute(name, String(value));
    return true;
  }
  return [button, refresh];
}

/** Puts buttons into a container, which hides when they all do. Gives the function that brings them up to date. */
export function mountButtons(container: HTMLElement, buttons: readonly PageButton[]): () => void {
  const made = buttons.map(createButton);
  container.append(...made.map(([button]) => button));
  return () => setShown(container, made.map(([, refresh]) => refresh()).includes(true));
}
