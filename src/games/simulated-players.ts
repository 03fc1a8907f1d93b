import type { Random } from "../simulation/random";
import type { Run } from "../simulation/run";
import { ticksIn } from "../simulation/time";

// What the games' simulated players share. It uses inexact arithmetic, so no rule may depend on it.

/** A simulated run is given up after this long. */
export const LONGEST_RUN = ticksIn(15 * 60_000);

/** A normally distributed number, with a mean of 0 and a standard deviation of 1. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** The share of a crowd who do not finish. `play` is given each player's index. */
export function failingShare(crowd: number, play: (index: number) => Run): number {
  let failed = 0;
  for (let index = 0; index < crowd; index++) if (play(index).outcome !== "finished") failed++;
  return failed / crowd;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}
