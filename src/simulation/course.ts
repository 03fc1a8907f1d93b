import type { Player, Run } from "./run";

/** What comes next in a run. Each game adds its own question: `blockAt` in Stack, `screenAt` in Climb. */
export interface Course {
  /** The number of blocks, or the height, at which it is finished. Null if it is endless. */
  readonly finish: number | null;
  /** What a level asks for besides its finish. */
  readonly goals?: { fish: number; isFeatDone(player: Player, run: Run): boolean };
}
