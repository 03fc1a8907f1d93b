import type { Preferences } from "../progress/preferences";
import { byId } from "./dom";
import { letSlidersScroll } from "./sliders";

/** Keeps the settings dialog and the preferences in step. Each input is named after its setting. */
export function connectSettings(preferences: Preferences): void {
  const form = byId<HTMLFormElement>("settings-form");
  preferences.follow((settings) => {
    for (const input of form.querySelectorAll("input")) {
      const value = settings[input.name];
      if (input.type === "range") input.value = String(value);
      else input.checked = value === true || value === input.value;
    }
  });
  // Left alone, Enter would submit the form.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (event.target.type === "checkbox") event.target.click();
  });
  letSlidersScroll(form);
  form.addEventListener("input", (event) => {
    const { name, type, value, valueAsNumber, checked } = event.target as HTMLInputElement;
    preferences.change({ [name]: type === "range" ? valueAsNumber : type === "checkbox" ? checked : value });
  });
}
