import { currentRuleset } from "../simulation/rules";
import { isTuned, type Setup } from "../simulation/setup";
import { sourceOf, type Activity } from "./activity";
import type { Ghost } from "./opponent";
import { dayOfSeed } from "./today";
import { isSameAssist } from "../simulation/assist";
import { rulesetOfLevel } from "../simulation/level";

/** Why a run sets no record. One on a built-in "level", or "continued" in its fight, still wins stars and adds to the totals. */
type Exclusion =
  | "replay"
  | "practice"
  | "lab"
  | "splash"
  | "bot"
  | "headStart"
  | "level"
  | "continued"
  | "custom"
  | "twoPlayers";

/** What a run counts for. The badge, the results, the records and Share all read this, and decide nothing themselves. */
export interface Eligibility {
  /** Null if it counts for the records of its ruleset. A run with assist counts for records of its own. */
  exclusion: Exclusion | null;
  /** The date of the daily challenge whose course it is on, however the player came to that course. */
  dailyCourse: string | null;
  /** The same date, if that is today and the run counts for it. */
  daily: string | null;
  /** False if it has ghosts that played under other conditions, so that no winner can be named. */
  isContest: boolean;
  isShareable: boolean;
  /** Whether the stars that it wins are kept: on the map for a built-in level, and on the shelf for a received one. */
  winsStars: boolean;
}

export interface RunFacts {
  activity: Activity;
  setup: Setup;
  ghosts: readonly Ghost[];
  /** The player's own date on which it began. */
  day: string;
  isBot: boolean;
  isLab: boolean;
}

/** The runs that can be shared. A link cannot record that a run was the bot's, in slow motion, or had a head start. */
const SHAREABLE: readonly (Exclusion | null)[] = [null, "level", "custom", "twoPlayers"];
const HEAD_STARTS: readonly (Exclusion | null)[] = ["continued", "headStart"];

/** Whether a run uses a ruleset's own values and its endless course. */
export function isStandard(setup: Setup): boolean {
  return !isTuned(setup) && setup.level === null;
}

/** Whether a lone player is on a level, under the rules that it was made for. */
function isAsMade(activity: Activity, setup: Setup): boolean {
  const { level, ruleset, players } = setup;
  return !!level && !isTuned(setup) && ruleset === rulesetOfLevel(activity.rules, level) && players === 1;
}

function isBuiltIn(activity: Activity, setup: Setup): boolean {
  return !!levelIdOf(activity) && isAsMade(activity, setup);
}

/** Whether its head start is a phase of a fight that the player has reached. */
function isContinuation(activity: Activity): boolean {
  return activity.kind === "level" && activity.level.fight !== undefined && !activity.isDraft;
}

function exclusionOf({ activity, setup, isBot, isLab }: RunFacts): Exclusion | null {
  const isWatched = activity.kind === "replay" || activity.kind === "demonstration";
  if (isWatched || (activity.kind === "room" && activity.isSpectating)) return "replay";
  if (activity.kind === "practice") return "practice";
  if (isLab) return "lab";
  if (setup.isSplash) return "splash";
  if (isBot) return "bot";
  if (setup.from > 0 && isBuiltIn(activity, setup) && isContinuation(activity)) return "continued";
  if (setup.from > 0 || (activity.kind === "endless" && activity.from !== undefined)) return "headStart";
  if (isBuiltIn(activity, setup)) return "level";
  if (!isStandard(setup)) return "custom";
  return setup.players > 1 ? "twoPlayers" : null;
}

export function levelIdOf(activity: Activity): string | null {
  const source = sourceOf(activity);
  return "id" in source ? source.id : null;
}

function hasSameConditions(a: Setup, b: Setup): boolean {
  const keys = Object.keys({ ...a.changes, ...b.changes });
  const hasSameTuning = a.ruleset === b.ruleset && keys.every((key) => a.changes[key] === b.changes[key]);
  return hasSameTuning && a.from === b.from && isSameAssist(a.assist, b.assist);
}

export function eligibilityOf(facts: RunFacts): Eligibility {
  const { activity, setup, ghosts, day, isLab } = facts;
  const exclusion = exclusionOf(facts);
  const isDailyCourse = setup.ruleset === currentRuleset(activity.rules).id && isStandard(setup);
  const dailyCourse = isDailyCourse ? dayOfSeed(setup.seed) : null;
  return {
    exclusion,
    dailyCourse,
    daily: dailyCourse === day && exclusion === null ? day : null,
    isContest: ghosts.every(
      ({ recording, result }) => !result || (!isLab && hasSameConditions(setup, recording.setup)),
    ),
    isShareable: activity.kind === "replay" ? activity.isShareable : SHAREABLE.includes(exclusion),
    winsStars:
      isAsMade(activity, setup) &&
      (SHAREABLE.includes(exclusion) || (HEAD_STARTS.includes(exclusion) && isContinuation(activity))),
  };
}
