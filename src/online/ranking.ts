import { byRank, resultOf, shownScore } from "../simulation/ranking";
import type { Timeline } from "../simulation/timeline";
import type { Result, Round, Standing } from "./protocol";

export type Placed<Row> = Row & { place: number };

/** Sorts rows, best first, and numbers them. Equal rows share a place, as in 1, 2, 2, 4. */
export function placeBy<Row>(rows: readonly Row[], compare: (a: Row, b: Row) => number): Placed<Row>[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => ({ ...row, place: sorted.findIndex((other) => compare(other, row) === 0) + 1 }));
}

/** The result of a round's run as it stands. `unended` is the ending to give a run that is neither lost nor finished. */
export function roundResultOf({ rules, run, log }: Timeline, unended: Result["end"]): Result {
  const end = run.outcome === "playing" ? unended : run.outcome;
  return { ...resultOf(rules, run), end, isIdle: log.length === 0 && end !== "finished" };
}

/** What a run adds to its player's score in a match. */
export function countedScore(result: Result): number {
  return result.isIdle ? 0 : shownScore(result);
}

/**
 * The places in a round that has ended. Of those who scored, the last gets one point, and each place above that one
 * more. Those who did not get one point too, and raise nobody else's.
 */
export function placesIn({ entrants, results }: Round): Placed<Result & { seat: number; points: number }>[] {
  const rows = entrants.map((seat) => ({ ...results[seat]!, seat }));
  const scorers = rows.filter((row) => countedScore(row) > 0);
  const last = scorers.length + 1;
  return [
    ...placeBy(scorers, byRank).map((row) => ({ ...row, points: last - row.place })),
    ...rows.filter((row) => !scorers.includes(row)).map((row) => ({ ...row, place: last, points: 1 })),
  ];
}

/** The places in a match so far. */
export function placesOver(standings: readonly Standing[]): Placed<Standing>[] {
  return placeBy(standings, (a, b) => b.points - a.points || b.score - a.score);
}

/** Those who end a match in the first three places, however many share one. Nobody gets there without scoring. */
export function podiumOf(standings: readonly Standing[]): Placed<Standing>[] {
  return placesOver(standings).filter(({ place, score }) => place <= 3 && score > 0);
}
