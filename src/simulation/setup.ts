import type { Level } from "./level";
import type { Tuning } from "./tuning";
import type { Assist } from "./assist";

export const MAX_SEED_LENGTH = 200;
export const MAX_FROM = 10_000;
/** A new player is taught this many landings, and never again. */
export const LESSONS = 3;

/** All that decides a run besides its inputs. It is plain data, so a recording can hold it. */
export interface Setup {
  ruleset: number;
  /** The values that differ from the ruleset's. */
  changes: Tuning;
  /** The course is the level or, without one, what the ruleset generates from the seed. */
  level: Level | null;
  seed: string;
  players: number;
  /** A head start, in a unit that the game chooses, such as blocks or screens. */
  from: number;
  /** How many landings are still to be taught. */
  lessons: number;
  /** It is missing in a run with no help. */
  assist?: Assist;
  /** Lay out only what stands behind the splash. */
  isSplash?: boolean;
}

/** One player from the ground, on a ruleset's own tuning and course, unless `parts` says otherwise. */
export function createSetup(ruleset: number, parts: Partial<Setup> = {}): Setup {
  return { ruleset, changes: {}, level: null, seed: "", players: 1, from: 0, lessons: 0, ...parts };
}

export function isTuned({ changes }: Pick<Setup, "changes">): boolean {
  return Object.keys(changes).length > 0;
}
