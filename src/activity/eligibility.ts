import { dailySeed } from "../simulation/daily";
import { currentRuleset } from "../simulation/rules";
import { isTuned, type Setup } from "../simulation/setup";
import type { Activity } from "./activity";

/** Why a run sets no record. One on a built-in level still wins stars, and adds to the totals. */
export type Exclusion = "replay" | "lab" | "splash" | "bot" | "headStart" | "level" | "custom" | "twoPlayers";

/** What a run counts for. The badge, the results, the records and Share all read this, and decide nothing themselves. */
export interface Eligibility {
  /** Null if it counts for the records of its ruleset. */
  exclusion: Exclusion | null;
  /** The date of the daily challenge that it is a run of, however the player came to that course. */
  daily: string | null;
  isShareable: boolean;
}

export interface RunFacts {
  activity: Activity;
  setup: Setup;
  /** The player's own date on which it began. */
  day: string;
  isBot: boolean;
  isLab: boolean;
}

/** A link holds a course, a tuning and two players, but cannot show that a person played it at full speed from the ground. */
const SHAREABLE: readonly (Exclusion | null)[] = [null, "level", "custom", "twoPlayers"];

/** On a ruleset's own tuning and course. */
export function isStandard(setup: Setup): boolean {
  return !isTuned(setup) && setup.level === null;
}

function exclusionOf({ activity, setup, isBot, isLab }: RunFacts): Exclusion | null {
  if (activity.kind === "replay" || (activity.kind === "room" && activity.isSpectating)) return "replay";
  if (isLab) return "lab";
  if (setup.isSplash) return "splash";
  if (isBot) return "bot";
  if (setup.from > 0 || (activity.kind === "endless" && activity.from !== undefined)) return "headStart";
  if ("id" in activity && activity.id && !isTuned(setup)) return "level";
  if (!isStandard(setup)) return "custom";
  return setup.players > 1 ? "twoPlayers" : null;
}

export function eligibilityOf(facts: RunFacts): Eligibility {
  const { activity, setup, day } = facts;
  const exclusion = exclusionOf(facts);
  const isTodays =
    setup.seed === dailySeed(day) && setup.ruleset === currentRuleset(activity.rules).id && isStandard(setup);
  return {
    exclusion,
    daily: isTodays && !setup.isSplash ? day : null,
    isShareable: activity.kind === "replay" ? activity.isShareable : SHAREABLE.includes(exclusion),
  };
}
