import type { Practice } from "../../activity/activity";
import type { Attempt } from "../../activity/attempt";
import type { Training } from "../../games/training";
import { TICK_MS } from "../../simulation/time";
import type { Menus } from "../menus/context";
import { missOf, type Miss } from "../training/miss";
import { practiceOf } from "../training/practice";
import { summarise, type Summary } from "./summary";

/** All that the results and their dialog say about a run. */
export interface Ending {
  attempt: Attempt;
  summary: Summary;
  /** These two are null unless a lone player lost. */
  miss: Miss | null;
  practice: Practice | null;
  /** By how many milliseconds the last tap was late, if that is known. */
  tapError: number | null;
}

export function endingOf(menus: Menus, training: Training): Ending {
  const { attempt, run } = menus.flow;
  const isMiss = run.outcome === "lost" && run.players.length === 1;
  const ticks = isMiss ? (training.timingErrorOf?.(run) ?? null) : null;
  return {
    attempt,
    summary: summarise(menus, menus.picker.loaded.definition, training),
    miss: isMiss ? missOf(attempt.timeline, training) : null,
    practice: isMiss ? practiceOf(attempt, training) : null,
    tapError: ticks && Math.round((ticks * TICK_MS) / attempt.speed),
  };
}
