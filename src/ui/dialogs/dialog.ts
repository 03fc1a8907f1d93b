import { element } from "../dom";
import "./content.css";

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Opens a dialog in place of any other. It is thrown away when it closes. */
export function showDialog(title: string, className: string, ...content: (Node | string)[]): HTMLDialogElement {
  closeDialogs();
  const done = element("form", { method: "dialog" }, element("button", { className: "primary" }, "Done"));
  const body = element("div", { className: "content", tabIndex: 0, role: "group", ariaLabel: title }, ...content);
  const dialog = element(
    "dialog",
    { className, ariaLabel: title },
    element("header", {}, element("h2", {}, title), done),
    body,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector("main")!.append(dialog);
  dialog.showModal();
  return dialog;
}

export function button(
  label: string,
  act: () => unknown,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  return element("button", { type: "button", onclick: act, ...properties }, label);
}

/** A row of buttons of which one is pressed: the first, until another is chosen. */
export function tabs<Key extends string>(
  names: Record<Key, string>,
  onChoose: (key: Key) => void,
): { row: HTMLElement; choose(key: Key): void } {
  const keys = Object.keys(names) as Key[];
  const buttons = keys.map((key, i) => button(names[key], () => choose(key), { ariaPressed: String(i === 0) }));
  function choose(key: Key): void {
    buttons.forEach((each, i) => (each.ariaPressed = String(keys[i] === key)));
    onChoose(key);
  }
  return { row: element("div", { className: "tabs" }, ...buttons), choose };
}
