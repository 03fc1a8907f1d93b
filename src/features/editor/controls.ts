import { button } from "../../ui/dialogs/dialog";
import { element } from "../../ui/dom";
import type { Field } from "../../games/editor";

/** The control of a field. Its `id` is the same each time it is made, so that the focus can come back to it. */
export function controlFor(field: Field, value: unknown, set: (value: unknown) => void): HTMLElement {
  const id = `field-${field.key}`;
  if ("mostCharacters" in field) {
    const input = element("input", {
      id,
      type: "text",
      value: String(value ?? ""),
      maxLength: field.mostCharacters,
      onchange: () => set(input.value),
    });
    return element("label", {}, field.label, input);
  }
  if ("range" in field) {
    const [min, max] = field.range.map(String);
    const shown = element("b", {}, String(value ?? field.usual));
    const input = element("input", { id, type: "range", min, max, step: String(field.step), ariaLabel: field.label });
    input.value = shown.textContent;
    input.addEventListener("input", () => (shown.textContent = input.value));
    input.addEventListener("change", () => set(input.valueAsNumber));
    return element("label", {}, element("span", {}, `${field.label} `, shown), input);
  }
  // Each press goes on to the next choice, which works alike by touch, keys and gamepad.
  const { choices, names } = field;
  const index = choices.findIndex((choice) => String(choice) === String(value));
  const name = names?.[Math.max(0, index)] ?? String(value ?? "none").replaceAll(",", ", ");
  const next = button(name, () => set(choices[(index + 1) % choices.length]), {
    id,
    ariaLabel: `${field.label}: ${name}`,
  });
  return element("div", { className: "binding" }, field.label, next);
}
