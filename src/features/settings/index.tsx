import { ICONS } from "../../ui/icons";
import "./settings.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tiltProblem } from "../../input/tilt";
import { Actions, Icon } from "../../ui/components/controls";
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

const SPEAKER = "M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6M19 6q5 6 0 12";

function Group({
  name,
  icon,
  children,
}: {
  name: keyof typeof words.groups;
  icon: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section>
      <h3>
        <Icon path={icon} />
        {words.groups[name]}
      </h3>
      {children}
    </section>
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
      <Actions>
        <button onClick={() => openAssist(menus)}>
          {isSameAssist(menus.settings.value) ? words.assist.title : words.assist.isOn}
        </button>
      </Actions>
      <div ref={form} class="fields">
        <Group name="sound" icon={SPEAKER}>
          <Slider name="effects" />
          <Slider name="music" />
          <Switch name="muted" />
        </Group>
        <Group name="play" icon={ICONS.settings}>
          <Switch name="demonstrations" />
          <Switch name="vibration" />
          <Tilt />
        </Group>
        <Group name="picture" icon={ICONS.eye}>
          <Switch name="largeText" />
          <Choice name="contrast" />
          <Choice name="motion" />
          <Choice name="fit" />
          <Choice name="quality" />
          <Switch name="meter" />
        </Group>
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
