import type { Run } from "../simulation/run";
import type { Result, Round, Standing } from "./protocol";

export type Placed<Row> = Row & { place: number };

/** Best first. Equals share a place, and the next place is left out. */
export function placeBy<Row>(rows: readonly Row[], compare: (a: Row, b: Row) => number): Placed<Row>[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => ({ ...row, place: sorted.findIndex((other) => compare(other, row) === 0) + 1 }));
}

/** A run as it stands. `unended` is what to call it if it is neither lost nor finished. */
export function resultOf({ players, outcome, tick }: Run, unended: Result["end"]): Result {
  const { score, tally } = players[0]!;
  return { score, perfects: tally.perfects ?? 0, ticks: tick, end: outcome === "playing" ? unended : outcome };
}

/** By score, and then by perfects. Whoever finishes a level is ahead of those who do not, and the sooner wins a tie. */
export function compareResults(a: Result, b: Result): number {
  const [first, second] = [Number(a.end === "finished"), Number(b.end === "finished")];
  return second - first || b.score - a.score || b.perfects - a.perfects || first * (a.ticks - b.ticks);
}

/** The last gets one point, and each place above that one more. */
export function placesIn({ entrants, results }: Round): Placed<Result & { seat: number; points: number }>[] {
  const rows = entrants.map((seat) => ({ ...results[seat]!, seat }));
  return placeBy(rows, compareResults).map((row) => ({ ...row, points: rows.length + 1 - row.place }));
}

export function placesOver(standings: readonly Standing[]): Placed<Standing>[] {
  return placeBy(standings, (a, b) => b.points - a.points || b.score - a.score);
}
