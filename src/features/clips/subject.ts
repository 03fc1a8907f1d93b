import { inSlices } from "../../activity/slices";
import type { BossPresentation } from "../../games/bosses";
import type { Recording } from "../../recording/recording";
import type { Menus } from "../menus/context";
import type { LoadedGame } from "../picker/load-game";
import { reviewRun, type Review } from "./review";

/** The run that a card or a clip shows, with its game. Its recording names the character and the outfit. */
export interface Subject extends Review, LoadedGame {
  boss: BossPresentation | undefined;
}

const subjects: WeakMap<Recording, Promise<Subject>> = new WeakMap();

/** The recording is of the run that is on the screen. It is played through once, however often this is called. */
export function subjectOf({ picker: { loaded, boss } }: Menus, recording: Recording): Promise<Subject> {
  if (!subjects.has(recording))
    subjects.set(
      recording,
      inSlices(reviewRun(recording)).then((review) => ({ ...review!, ...loaded, boss })),
    );
  return subjects.get(recording)!;
}
