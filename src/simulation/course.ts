import type { Player, Run } from "./run";

/** What comes next in a run. Each game adds a function that gives the part of it at an index. */
export interface Course {
  /** The distance at which it is finished, in its game's unit. Null if it is endless. */
  readonly finish: number | null;
  /** What a level asks for besides its finish. */
  readonly goals?: { fish: number; isFeatDone(player: Player, run: Run): boolean };
}
