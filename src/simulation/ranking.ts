import { countStars, starsOf } from "./level";
import type { Rules } from "./rules";
import { harmIn, lengthOf, type Player, type Run } from "./run";

// Which of two runs of one course is the better. Races, ghosts, drafts, rooms and levels' boards all ask here.

/** What ranks a one-player run, as plain data. */
export interface RunResult {
  score: number;
  /** How far it came on a level, in the unit of the level's finish, or the harm done in a fight. Null on an endless course. */
  distance: number | null;
  isFinished: boolean;
  /** From 0 to 3. */
  stars: number;
  fish: number;
  /** Null in a fight, and in a game that has none. Finished levels then rank by time. */
  perfects: number | null;
  ticks: number;
}

type Measure = "score" | "finish" | "distance" | "stars" | "fish" | "perfects" | "time";

/** The first measure in which two runs differ. */
export interface Difference {
  measure: Measure;
  /** By how much the first run is ahead. It is negative if that run is behind. Time is in ticks. */
  lead: number;
}

/** For each, more is better. */
const VALUES: Record<Measure, (result: RunResult) => number> = {
  score: ({ score }) => score,
  finish: ({ isFinished }) => Number(isFinished),
  distance: ({ distance }) => distance ?? 0,
  stars: ({ stars }) => stars,
  fish: ({ fish }) => fish,
  perfects: ({ perfects }) => perfects ?? 0,
  time: ({ ticks }) => -ticks,
};

/** How far a player has come towards a level's finish. In a fight that is the harm done. */
export function progressOf(rules: Rules, player: Player): number {
  return player.fight ? harmIn(player.fight) : rules.distanceOf(player);
}

/** The number that stands beside a rival's name: the score or, in a fight, the harm done. */
export function scoreOf({ fight, score }: Player): number {
  return fight ? harmIn(fight) : score;
}

/** The run as it stands. */
export function resultOf(rules: Rules, run: Run): RunResult {
  const player = run.players[0]!;
  return {
    score: player.score,
    distance: run.course.finish === null ? null : progressOf(rules, player),
    isFinished: player.finished,
    stars: countStars(starsOf(run)),
    // A fight ranks by its stars and then by its time.
    fish: player.fight ? 0 : (player.tally.fish ?? 0),
    perfects: player.fight ? null : (player.tally.perfects ?? null),
    ticks: lengthOf(run),
  };
}

/** The number to show for a run: its score or, on a level, how far it came. */
export function shownScore({ score, distance }: RunResult): number {
  return distance ?? score;
}

function measuresFor({ distance, isFinished, perfects }: RunResult): Measure[] {
  if (distance === null) return ["score", "perfects"];
  if (!isFinished) return ["finish", "distance", "fish", "perfects"];
  return ["finish", "stars", "fish", perfects === null ? "time" : "perfects"];
}

/** Null for a draw. */
export function differenceBetween(first: RunResult, second: RunResult): Difference | null {
  for (const measure of measuresFor(first)) {
    const lead = VALUES[measure](first) - VALUES[measure](second);
    if (lead !== 0) return { measure, lead };
  }
  return null;
}

/** For sorting: the better run comes first. */
export function byRank(first: RunResult, second: RunResult): number {
  return differenceBetween(second, first)?.lead ?? 0;
}
