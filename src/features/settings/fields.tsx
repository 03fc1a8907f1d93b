import type { JSX } from "preact";
import { words } from "../../words/settings";
import { useMenus } from "../menus/context";

// Each of these controls shows and changes the setting of its name.

export function Slider({ name }: { name: "effects" | "music" | "sensitivity" }): JSX.Element {
  const { settings, preferences } = useMenus();
  return (
    <label>
      {words[name]}
      <input
        type="range"
        name={name}
        step={10}
        value={settings.value[name]}
        onInput={({ currentTarget }) => preferences.change({ [name]: currentTarget.valueAsNumber })}
      />
    </label>
  );
}

export function Switch({
  name,
}: {
  name: "muted" | "vibration" | "meter" | "tilt" | "ring" | "demonstrations" | "largeText";
}): JSX.Element {
  const { settings, preferences } = useMenus();
  return (
    <label>
      {words[name]}
      <input
        type="checkbox"
        name={name}
        checked={settings.value[name]}
        onChange={({ currentTarget }) => preferences.change({ [name]: currentTarget.checked })}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.click()}
      />
    </label>
  );
}

export function Choice({ name }: { name: "motion" | "contrast" | "fit" | "quality" }): JSX.Element {
  const { settings, preferences } = useMenus();
  return (
    <fieldset>
      <legend>{words[name].title}</legend>
      {Object.entries(words[name].choices).map(([value, label]) => (
        <label>
          <input
            type="radio"
            name={name}
            value={value}
            checked={settings.value[name] === value}
            onChange={() => preferences.change({ [name]: value })}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
