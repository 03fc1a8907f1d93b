import { byRank, resultOf } from "../simulation/ranking";
import type { Rules } from "../simulation/rules";
import type { Run } from "../simulation/run";
import type { Result, Round, Standing } from "./protocol";

export type Placed<Row> = Row & { place: number };

/** Sorts rows, best first, and numbers them. Equal rows share a place, as in 1, 2, 2, 4. */
export function placeBy<Row>(rows: readonly Row[], compare: (a: Row, b: Row) => number): Placed<Row>[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => ({ ...row, place: sorted.findIndex((other) => compare(other, row) === 0) + 1 }));
}

/** The result of a round's run as it stands. `unended` is the ending to give a run that is neither lost nor finished. */
export function roundResultOf(rules: Rules, run: Run, unended: Result["end"]): Result {
  return { ...resultOf(rules, run), end: run.outcome === "playing" ? unended : run.outcome };
}

/** The places in a round that has ended. The last gets one point, and each place above that one more. */
export function placesIn({ entrants, results }: Round): Placed<Result & { seat: number; points: number }>[] {
  const rows = entrants.map((seat) => ({ ...results[seat]!, seat }));
  return placeBy(rows, byRank).map((row) => ({ ...row, points: rows.length + 1 - row.place }));
}

/** The places in a match so far. */
export function placesOver(standings: readonly Standing[]): Placed<Standing>[] {
  return placeBy(standings, (a, b) => b.points - a.points || b.score - a.score);
}
