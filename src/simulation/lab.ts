import type { Body, Box } from "../physics/body";
import type { Contact } from "../physics/sweep";
import type { Vector } from "../physics/vector";
import type { Log } from "./input-log";
import type { Run } from "./run";
import type { Setup } from "./setup";

// What a game can give the tuning lab. None of it needs a page, so workers and scripts can use it too.

/** Draws in the world's units. It leaves out whatever the lab's switches have turned off. */
export interface DebugPen {
  /** Puts what follows in one player's field, in a game where each has their own. */
  useFieldOf(player: number): void;
  box(box: Box, role: "solid" | "danger"): void;
  /** A line that must not be crossed. */
  limit(from: Vector, to: Vector): void;
  body(body: Body, contacts: readonly Contact[]): void;
  /** The path of a body until it comes down to `floor`. `steer` gives its sideways acceleration at a speed. */
  arc(body: Body, maxFallSpeed: number, floor: number, steer?: (speed: number) => number): void;
}

/** The time that a player has to act at one place of the endless course, in milliseconds. */
export interface SurveyPoint {
  index: number;
  /** The shortest time of anything that can come there, and the name of that thing. */
  length: number;
  hardest: string;
  /** The time for the most ordinary thing there. */
  plain: number;
  verdict: "fair" | "unfair" | "impossible";
}

export interface Survey {
  /** What is measured, such as "Tap window", and what a place is called, such as "block". */
  title: string;
  placeName: string;
  places: number;
  /** The times at which the plot draws a line. */
  marks: readonly number[];
  measure(setup: Setup): Generator<SurveyPoint>;
  /** The score of a simulated player with a timing error. Each `index` is another player on another seed. */
  scoreOf?(setup: Setup, index: number, errorMs: number): number;
}

/** A simulated player of one level, who goes for its stars. Each `index` is another try, whose inputs go into `log`. */
type LevelPlayer = (index: number, log?: Log) => Run;

/** Simulated players, from steady to unsteady. */
export interface Crowd {
  size: number;
  /** One try at a level by the player with this index. */
  play(setup: Setup, index: number): Run;
}

export interface GameLab<R extends Run = Run> {
  /** Draws what the rules see. Without it the lab draws the players' bodies. */
  drawDebug?(run: R, pen: DebugPen): void;
  /** Without it the lab has no plot. */
  survey?: Survey;
  /** Without it, levels are given no difficulty. */
  crowd?: Crowd;
  /** The player who makes a level's gold ghost, and a somewhat better one, who must be able to beat it. */
  goldPlayersOf?(setup: Setup): Record<"gold" | "better", LevelPlayer>;
}
