import { signal } from "@preact/signals";
import { inSlices } from "../../activity/slices";
import type { GameDefinition } from "../../games/definition";
import type { GameId } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import { playThrough } from "../../games/recordings";
import type { Recording } from "../../recording/recording";
import type { Replay } from "../../recording/replay";
import { Dialog } from "../../ui/components/dialog";
import type { DialogEntry } from "../../ui/navigation";
import { words as notices } from "../../words/notices";
import { words } from "../../words/replay";
import type { Menus } from "../menus/context";

/** A check shows its progress only if less than this share of it is done after its first slice. */
const QUICK = 0.1;

let latestCheck = 0;

/** Loads a game so that a run of it can start. Null if the player has gone elsewhere meanwhile. */
export function prepareGame({ navigation, picker }: Menus, mode: GameId): Promise<GameDefinition | null> {
  return navigation.load(notices.notLoaded.named(PRESENTATIONS[mode].name), () => picker.prepare(mode));
}

/** Plays a recording through without freezing the page. Null if the player closed its dialog, or a later check began. */
export async function checkRun({ navigation }: Menus, recording: Recording): Promise<Replay | null> {
  const check = ++latestCheck;
  const done = signal(0);
  let dialog: DialogEntry | undefined;
  const replay = await inSlices(playThrough(recording), (share) => {
    if (check !== latestCheck) return false;
    if (share - done.value > 0.05) done.value = share;
    if (share < QUICK)
      dialog ??= navigation.open(
        <Dialog title={words.checking}>
          <progress aria-label={words.checkingRun} max={1} value={done} />
        </Dialog>,
      );
    return !dialog || navigation.dialogs.includes(dialog);
  });
  if (dialog) navigation.close(dialog);
  return check === latestCheck ? replay : null;
}
