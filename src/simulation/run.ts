import type { Body } from "../physics/body";
import type { Vector } from "../physics/vector";
import type { Course } from "./course";
import type { RunEvent } from "./events";
import type { Tuning } from "./tuning";
import type { Fight } from "./fight";

// Part of every JavaScript host, though not of the language.
declare function structuredClone<Value>(value: Value): Value;

export type PlayerState = "idle" | "jumping" | "falling" | "out";
export type Outcome = "playing" | "lost" | "finished";

export interface Player {
  body: Body;
  /** Where the body was a tick ago, for the view to interpolate from. */
  previous: Vector;
  state: PlayerState;
  /** It has reached the course's finish. */
  finished: boolean;
  score: number;
  /** Counts of what it has done in this run, for the records and the goals. */
  tally: Record<string, number>;
  /** Only in a level that is a boss fight. */
  fight?: Fight;
}

/** A whole game. All but its tuning and its course, which no tick changes, is plain data. */
export interface Run {
  tuning: Tuning;
  course: Course;
  /** Ticks played so far. */
  tick: number;
  outcome: Outcome;
  /** The tick in which the outcome was settled, or `NEVER`. */
  endedAt: number;
  players: Player[];
  /** The last tick's events. */
  events: RunEvent[];
}

/** A copy that plays on exactly as the original does. */
export function copyRun<R extends Run>(run: R): R {
  return Object.assign(structuredClone({ ...run, tuning: null, course: null }) as object, {
    tuning: run.tuning,
    course: run.course,
  }) as R;
}

/** Ticks played so far or, if it has ended, up to its end. */
export function lengthOf({ tick, endedAt }: Run): number {
  return Math.min(tick, endedAt + 1);
}

/** Settles the outcome in the tick under way. */
export function endRun(run: Run): void {
  run.outcome = run.players.some(({ finished }) => finished) ? "finished" : "lost";
  run.endedAt = run.tick;
}

/** Whether nothing that a player does matters any more. */
export function isDone({ state, finished }: Player): boolean {
  return state === "out" || finished;
}

/** The harm that a player has done to a boss. */
export function harmIn({ phaseStarts, health }: Fight): number {
  return phaseStarts[0]! - health;
}
