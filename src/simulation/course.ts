import type { Player, Run } from "./run";

/** What comes next in a run. Each game adds a function that gives the part of it at an index. */
export interface Course {
  /** The distance at which it is finished, in its game's unit. Null if it is endless. */
  readonly finish: number | null;
  /** What a level asks for besides its finish. */
  readonly goals?: { fish: number; featOf(player: Player, run: Run): FeatCount };
}

/** How a player stands with a level's feat. */
export interface FeatCount {
  count: number;
  target: number;
  /** Whether the count has to stay within the target. Otherwise it has to reach it. */
  isLimit: boolean;
  isTime: boolean;
}

export function isFeatDone({ count, target, isLimit }: FeatCount): boolean {
  return isLimit ? count <= target : count >= target;
}
