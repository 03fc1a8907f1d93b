import type { Crowd } from "../simulation/lab";
import type { Random } from "../simulation/random";
import type { Setup } from "../simulation/setup";
import { ticksIn } from "../simulation/time";

// What the games' simulated players share. It uses inexact arithmetic, so no rule may depend on it.

/** A simulated run is given up after this long. */
export const LONGEST_RUN = ticksIn(15 * 60_000);

/** A normally distributed number, with a mean of 0 and a standard deviation of 1. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/**
 * The share of a crowd who do not finish a level at one try. `indexes` are those who try, in turn, until they have
 * played `mostTicks` between them.
 */
export function failingShare(
  crowd: Crowd,
  setup: Setup,
  indexes: Iterable<number> = Array(crowd.size).keys(),
  mostTicks: number = Infinity,
): number {
  let [tries, failures, ticks] = [0, 0, 0];
  for (const index of indexes) {
    const { outcome, tick } = crowd.play(setup, index);
    tries++;
    if (outcome !== "finished") failures++;
    if ((ticks += tick) > mostTicks) break;
  }
  return failures / tries;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}
