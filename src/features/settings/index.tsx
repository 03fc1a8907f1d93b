import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tiltProblem } from "../../input/tilt";
import { Actions } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { letSlidersScroll } from "../../ui/sliders";
import { words as common } from "../../words/common";
import { words } from "../../words/settings";
import { useMenus, type Menus } from "../menus/context";
import { Keys } from "./keys";
import { exportToFile, importFromFile } from "./transfer";

export { openKeepSave } from "./transfer";

function Slider({ name }: { name: "effects" | "music" | "sensitivity" }): JSX.Element {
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

function Switch({ name }: { name: "muted" | "vibration" | "meter" | "tilt" }): JSX.Element {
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

function Choice({ name }: { name: "motion" | "fit" | "quality" }): JSX.Element {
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

function Tilt(): JSX.Element {
  const problem = tiltProblem();
  if (!problem)
    return (
      <>
        <Switch name="tilt" />
        <Slider name="sensitivity" />
      </>
    );
  return (
    <label>
      <span>
        {words.tilt}
        <small>{words.tiltProblems[problem]}</small>
      </span>
      <input type="checkbox" name="tilt" disabled />
    </label>
  );
}

function Settings(): JSX.Element {
  const menus = useMenus();
  const { navigation } = menus;
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => letSlidersScroll(form.current!), []);
  function openLab(): void {
    navigation.closeAll();
    menus.toggleLab();
  }
  return (
    <Dialog title={words.title} class="settings">
      <div ref={form}>
        <Slider name="effects" />
        <Slider name="music" />
        <Switch name="muted" />
        <Switch name="vibration" />
        <Switch name="meter" />
        <Tilt />
        <Choice name="motion" />
        <Choice name="fit" />
        <Choice name="quality" />
      </div>
      <Actions>
        <button onClick={() => exportToFile(menus)}>{words.exportSave}</button>
        <button onClick={() => importFromFile(menus)}>{words.importSave}</button>
      </Actions>
      <Actions>
        <button onClick={() => menus.features.open("name", (it) => it.openName(menus))}>{common.changeName}</button>
        <button onClick={() => navigation.open(<Keys />)}>{words.keys.title}</button>
        <button onClick={openLab}>{words.lab}</button>
      </Actions>
    </Dialog>
  );
}

export function openSettings({ navigation }: Menus): void {
  navigation.open(<Settings />);
}
