import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { openDayOf } from "../../online/boards";
import { NameSchema, parseMessage } from "../../online/protocol";
import type { Recording } from "../../recording/recording";
import type { Level } from "../../simulation/level";
import { currentRuleset } from "../../simulation/rules";
import { Actions, NameField } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine, useStatus } from "../../ui/components/status";
import { words } from "../../words/boards";
import { useMenus, type Menus } from "../menus/context";
import { Boards, type BoardChoice } from "./boards";
import { posterOf } from "./poster";

/** The boards that a run is on, beginning with the one where it matters most. */
function boardsOf({ mode, setup }: Recording): BoardChoice {
  const { level, ruleset } = setup;
  const day = openDayOf(setup, Date.now());
  if (level) return { mode, ruleset, day, level, first: "level" };
  return { mode, ruleset, day, level, first: day ? "daily" : "allTime" };
}

/** Posts a run, and then gives way to its board. It asks for a name if the player has none on this server. */
function PostRun({ recording }: { recording: Recording }): JSX.Element {
  const menus = useMenus();
  const { navigation, preferences } = menus;
  const { boardName } = preferences.now;
  const status = useStatus();
  const name = useSignal(boardName || preferences.now.name);
  const asksName = useSignal(boardName === "");

  async function send(): Promise<void> {
    const hasMovedOn = navigation.hasMovedOn();
    const isPosted = await status.follow(words.post.posting, async () =>
      posterOf(menus).post(recording, parseMessage(NameSchema, name.value)),
    );
    // A name that is taken has been forgotten by now.
    if (preferences.now.boardName === "") asksName.value = true;
    if (isPosted && !hasMovedOn()) navigation.replace(<Boards {...boardsOf(recording)} />);
  }
  useLayoutEffect(() => void (asksName.value || send()), []);

  return (
    <Dialog title={words.post.title}>
      {asksName.value && <p>{words.post.explanation}</p>}
      {asksName.value && <NameField value={name.value} onChange={(typed) => (name.value = typed)} onSubmit={send} />}
      <StatusLine shown={status.shown.value} />
      {asksName.value && (
        <Actions>
          <button class="primary" onClick={send}>
            {words.post.button}
          </button>
        </Actions>
      )}
    </Dialog>
  );
}

export function postRun({ navigation }: Menus, recording: Recording): void {
  navigation.open(<PostRun recording={recording} />);
}

/** Opens the boards of the present game: at a level's, if it is given one. */
export function openBoards({ navigation, flow: { rules } }: Menus, level: Level | null = null): void {
  const ruleset = currentRuleset(rules).id;
  navigation.open(
    <Boards mode={rules.name} ruleset={ruleset} day={null} level={level} first={level ? "level" : "daily"} />,
  );
}

/** Posts the runs that an earlier visit could not. */
export function postWaiting(menus: Menus): Promise<void> {
  return posterOf(menus).postWaiting();
}
