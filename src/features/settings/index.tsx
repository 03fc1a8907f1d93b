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
import { openAssist } from "./assist";
import { Choice, Slider, Switch } from "./fields";
import { isSameAssist } from "../../simulation/assist";

export { openAssist };
export { openKeepSave } from "./transfer";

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
      <Actions>
        <button onClick={() => openAssist(menus)}>
          {isSameAssist(menus.settings.value) ? words.assist.title : words.assist.isOn}
        </button>
      </Actions>
      <div ref={form} class="fields">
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
