import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { NameSchema, parseMessage } from "../../online/protocol";
import { Actions, NameField } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine, useStatus } from "../../ui/components/status";
import { words as common } from "../../words/common";
import { words } from "../../words/name";
import { useMenus, type Menus } from "../menus/context";
import { changeName } from "./change";

function ChangeName(): JSX.Element {
  const menus = useMenus();
  const { navigation, preferences } = menus;
  const name = useSignal(preferences.now.name);
  const status = useStatus();
  async function save(): Promise<void> {
    const hasMovedOn = navigation.hasMovedOn();
    // Whoever is on no board can do without a name.
    const isGivenUp = name.value.trim() === "" && preferences.now.nameOnBoards === "no";
    const change = async (): Promise<void> => changeName(menus, isGivenUp ? "" : parseMessage(NameSchema, name.value));
    if ((await status.follow(words.saving, change)) && !hasMovedOn()) navigation.close();
  }
  return (
    <Dialog title={common.changeName}>
      <p>{words.explanation}</p>
      <NameField value={name.value} autofocus onChange={(typed) => (name.value = typed)} onSubmit={save} />
      <StatusLine shown={status.shown.value} />
      <Actions>
        <button class="primary" onClick={save}>
          {words.save}
        </button>
      </Actions>
    </Dialog>
  );
}

export function openName({ navigation }: Menus): void {
  navigation.open(<ChangeName />);
}
