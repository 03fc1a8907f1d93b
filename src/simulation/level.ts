import type { Run } from "./run";
import type { Zone } from "./zones";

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
  /** The character who sends its trouble. */
  boss?: (typeof BOSSES)[number];
}

/** A level's stars are these bits. */
export const STARS = { finish: 1, fish: 2, feat: 4 };
export type Star = keyof typeof STARS;

/** None is won without finishing. */
export function starsOf(run: Run): number {
  const player = run.players[0]!;
  const { goals } = run.course;
  if (!goals || !player.finished) return 0;
  const hasAllFish = (player.tally.fish ?? 0) >= goals.fish;
  return STARS.finish + (hasAllFish ? STARS.fish : 0) + (goals.isFeatDone(player, run) ? STARS.feat : 0);
}

export function countStars(stars: number): number {
  return Object.values(STARS).filter((bit) => stars & bit).length;
}

/** What playing a level with the real rules has shown. */
export interface Verdict {
  /** Each names a star that cannot be won fairly, and the block's index or the height at which it fails. */
  faults: { star: Star; at: number; message: string }[];
  /** Stack: each block's narrowest window, in milliseconds. */
  tapWindows?: number[];
  /** Climb: each bounce of the way up. */
  way?: { x: number; y: number }[];
}
