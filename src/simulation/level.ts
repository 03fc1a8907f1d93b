import type { Run } from "./run";
import type { Zone } from "./zones";
import { isFeatDone } from "./course";
import type { Boss, FightPlan } from "./fight";
import type { Rules } from "./rules";
import { rulesetUpTo } from "./ruleset";

export const LEVEL_VERSION = 2;
/** The ruleset that was current for as long as levels had version 1, which names none. */
const VERSION_1_RULESET = 2;

/** A course that somebody has written down as data. Each game's schema adds its own fields to these. */
export interface Level {
  version: 1 | typeof LEVEL_VERSION;
  /** The ruleset that it was made for, and is played under. Every level has one from version 2 on. */
  ruleset?: number;
  title: string;
  /** One line on what is special about it. */
  idea?: string;
  zone?: Zone;
  /** A change to the game's rules. */
  rule?: string;
  /** A character who is shown sending the level's obstacles. It is a picture, and changes no rule. */
  boss?: Boss;
  /** With this, the level is won by beating a boss, and has no finish line. */
  fight?: FightPlan;
}

export function rulesetOfLevel({ rulesets }: Rules, { ruleset = VERSION_1_RULESET }: Level): number {
  return rulesetUpTo(rulesets, ruleset).id;
}

/** The same level in the latest version of the format. It plays the same. */
export function upgraded(rules: Rules, level: Level): Level {
  return { ...level, version: LEVEL_VERSION, ruleset: rulesetOfLevel(rules, level) };
}

/** A level's stars are these bits. */
export const STARS = { finish: 1, fish: 2, feat: 4 };
export type Star = keyof typeof STARS;

/** The bits of the stars that a run has won. It wins none without finishing. */
export function starsOf(run: Run): number {
  const player = run.players[0]!;
  const { goals } = run.course;
  if (!goals || !player.finished) return 0;
  if (player.fight?.isContinued) return STARS.finish;
  const hasAllFish = (player.tally.fish ?? 0) >= goals.fish;
  return STARS.finish + (hasAllFish ? STARS.fish : 0) + (isFeatDone(goals.featOf(player, run)) ? STARS.feat : 0);
}

export function countStars(stars: number): number {
  return Object.values(STARS).filter((bit) => stars & bit).length;
}

/** A reason why a star cannot be won fairly. It holds no words, so that each reader can word it in its own language. */
export interface Fault {
  star: Star;
  /** The place in the level, in the unit of its finish. */
  at: number;
  /** Which of its game's faults it is, and the numbers that its description needs. */
  code: string;
  values: Record<string, number>;
}

/** How much time a player has to act at one place of a level. */
export interface TimingBar {
  at: number;
  milliseconds: number;
  /** How much of the bar to fill, from 0 to 1. */
  share: number;
  rating: "easy" | "tight" | "unfair";
}

/** What playing a level with the real rules has shown. */
export interface Verdict {
  faults: Fault[];
  bars?: TimingBar[];
  /** The points of a route that a player can take, in order. */
  way?: { x: number; y: number }[];
}
