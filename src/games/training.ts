import type { Box } from "../physics/body";
import type { Records } from "../progress/save";
import type { Run } from "../simulation/run";

/** Something new that lies just ahead of a lone player. */
export interface Hazard<R extends Run = Run> {
  /** The names under which the save remembers that it has been shown. */
  ids: readonly string[];
  /** Changes a copy of the run, so that the bot takes the way that shows the hazard best. */
  guide?(run: R): void;
  isPassed(run: R): boolean;
  /** Whether the thing to do at this moment is nothing. */
  isHandsOff?(run: R): boolean;
}

/** A thing in the picture of a miss. Its `id` stays the same from tick to tick. */
export interface SketchedThing extends Box {
  id: string;
  look: "ground" | "target" | "fragile" | "danger";
}

/** What a game supplies so that the page can teach it and judge a run's results. It loads once a run has begun. */
export interface Training<R extends Run = Run> {
  /** The distances that win bronze, silver, gold and diamond. */
  medals: readonly number[];
  /** Whether practice, or the picture of a miss, can begin at this tick. */
  isCheckpoint(run: R): boolean;
  /** Whether a run has got past the trouble that lay ahead of it at a checkpoint, where it stood as `start`. */
  isPast(run: R, start: R): boolean;
  /** What is around a lone player, for the picture of a miss. Without this, the results have no such picture. */
  sketch?(run: R): SketchedThing[];
  /** Asked on every frame. It gives a hazard only at a moment when the run can be interrupted. */
  hazardAhead?(run: R, isNew: (id: string) => boolean): Hazard<R> | null;
  /** By how many ticks a lone player's latest tap was late, or null if that says nothing about their habits. */
  timingErrorOf?(run: R): number | null;
  /** The events at which a tap has been dealt with, and so has its timing error. */
  timedEvents?: readonly string[];
  /** The greatest distance in these records. */
  bestDistance(records: Records): number;
  /** Missing if its endless course does not pass through the zones. */
  zones?: {
    /** The index of the zone at a distance. It may be past the last. */
    at(distance: number): number;
    /** The head start that begins in a zone. */
    startOf(zone: number): number;
  };
}

/** For a game that supplies none. */
export const PLAIN_TRAINING: Training = {
  medals: [10, 25, 50, 100],
  isCheckpoint: () => true,
  isPast: (run, start) => run.players[0]!.score > start.players[0]!.score,
  bestDistance: ({ best }) => best,
};
