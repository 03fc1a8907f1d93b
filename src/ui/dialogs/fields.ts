import { MAX_NAME_LENGTH } from "../../recording/recording";
import { element } from "../dom";

export function nameField(value: string): { row: HTMLElement; input: HTMLInputElement } {
  const input = element("input", { type: "text", value, maxLength: MAX_NAME_LENGTH, autofocus: value === "" });
  return { row: element("label", {}, "Your name", input), input };
}

export function onEnter(input: HTMLInputElement, act: () => unknown): void {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Or the key would go on to press a button of the dialog that this opens.
    event.preventDefault();
    if (!event.repeat) act();
  });
}
