import type { Recording } from "../recording/recording";
import { isTuned } from "../simulation/setup";

type Reason = "runAssisted" | "runTuned" | "runWithLessons" | "runOfTwoPlayers" | "runUnfinished" | "runWithoutScore";

/** The code of the refusal that a run would get from the boards, or null if it belongs on one. */
export function whyNotPostable({ setup, score }: Recording, isFinished: boolean): Reason | null {
  if (setup.assist) return "runAssisted";
  if (isTuned(setup)) return "runTuned";
  if (setup.lessons > 0) return "runWithLessons";
  if (setup.players > 1) return "runOfTwoPlayers";
  if (setup.level) return isFinished ? null : "runUnfinished";
  return score === 0 ? "runWithoutScore" : null;
}
