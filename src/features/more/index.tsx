import type { JSX } from "preact";
import { PRESENTATIONS } from "../../games/presentations";
import { Icon } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { canFillScreen, toggleFullScreen } from "../../ui/full-screen";
import { ICONS } from "../../ui/icons";
import { SERVER_URL } from "../../ui/site";
import { words } from "../../words/more";
import { useMenus, type Menus } from "../menus/context";
import "./more.css";

const HELP = "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3M12 20v.1";
const CUP = "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8";
const PODIUM = "M3 20v-8h6V5h6v10h6v5z";
const PEAKS = "M2 20 9 5l5 9 2-3 6 9z";

/** Choosing an item closes the list, so that its dialog closes to the splash. */
function Item({ icon, label, onChoose }: { icon: string; label: string; onChoose(): unknown }): JSX.Element {
  const { navigation } = useMenus();
  function choose(): void {
    navigation.close();
    onChoose();
  }
  return (
    <button onClick={choose}>
      <Icon path={icon} />
      {label}
    </button>
  );
}

function More(): JSX.Element {
  const menus = useMenus();
  const { features } = menus;
  const hasEditor = Object.values(PRESENTATIONS).some(({ loadEditor }) => loadEditor);
  return (
    <Dialog title={words.title} class="more">
      <Item icon={HELP} label={words.help} onChoose={() => features.open("help", (it) => it.openHelp(menus))} />
      {PRESENTATIONS[menus.picker.choice.mode].loadTraining && (
        <Item icon={PEAKS} label={words.zones} onChoose={() => features.open("zones", (it) => it.openZones(menus))} />
      )}
      <Item icon={CUP} label={words.records} onChoose={() => features.open("records", (it) => it.openRecords(menus))} />
      {SERVER_URL && (
        <Item
          icon={PODIUM}
          label={words.boards}
          onChoose={() => features.open("boards", (it) => it.openBoards(menus))}
        />
      )}
      {hasEditor && (
        <Item
          icon={ICONS.pencil}
          label={words.editor}
          onChoose={() => features.open("editor", (it) => it.openEditor(menus))}
        />
      )}
      <Item
        icon={ICONS.settings}
        label={words.settings}
        onChoose={() => features.open("settings", (it) => it.openSettings(menus))}
      />
      {canFillScreen() && <Item icon={ICONS.fillScreen} label={words.fillScreen} onChoose={toggleFullScreen} />}
    </Dialog>
  );
}

export function openMore({ navigation }: Menus): void {
  navigation.open(<More />);
}
