import type { Run } from "./run";
import type { Zone } from "./zones";
import { isFeatDone } from "./course";

export const LEVEL_VERSION = 1;

export const BOSSES = ["walrus", "yeti", "narwhal", "hare", "bear", "owl", "puffin", "mammoth", "fox"] as const;

/** A course that somebody has written down as data. Each game's schema adds its own fields to these. */
export interface Level {
  version: typeof LEVEL_VERSION;
  title: string;
  /** One line on what is special about it. */
  idea?: string;
  zone?: Zone;
  /** A change to the game's rules. */
  rule?: string;
  /** The character who is shown sending the level's obstacles. It changes no rule. */
  boss?: (typeof BOSSES)[number];
}

/** A level's stars are these bits. */
export const STARS = { finish: 1, fish: 2, feat: 4 };
export type Star = keyof typeof STARS;

/** The bits of the stars that a run has won. It wins none without finishing. */
export function starsOf(run: Run): number {
  const player = run.players[0]!;
  const { goals } = run.course;
  if (!goals || !player.finished) return 0;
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
