import type { Body } from "../physics/body";
import type { Vector } from "../physics/vector";
import type { Tuning } from "./tuning";

/** What one player does in one tick. A finger, a key and the bot all come down to this. */
export type Input = number;
export const NO_INPUT: Input = 0;
export const JUMP: Input = 1;

export type PlayerState = "idle" | "jumping" | "falling" | "out";

export interface Player {
  body: Body;
  /** Where the body was a tick ago, for the view to interpolate from. */
  previous: Vector;
  state: PlayerState;
  score: number;
}

export type EventType = "appear" | "jump" | "refund" | "land" | "rebound" | "hit" | "bump";

/** Something that happened in a tick. Sound, sparks and saves listen; nothing answers. */
export interface RunEvent extends Vector {
  type: EventType;
  player: number;
  /** A speed or a count, by type; a sideways speed keeps its sign. */
  amount: number;
}

export interface Setup {
  seed: string;
  players: number;
  tuning: Tuning;
  /** The score to start from. */
  from: number;
  /** How many landings are still to be taught. */
  lessons: number;
}

/** A whole game as plain data: a deep copy of it plays on exactly as the original does. */
export interface Run<P extends Player = Player> {
  seed: string;
  tuning: Tuning;
  /** Ticks played so far. */
  tick: number;
  players: P[];
  /** The last tick's events. */
  events: RunEvent[];
}

/** All that the loop knows of a game. */
export interface Mode<R extends Run = Run> {
  name: "stack";
  start(setup: Setup): R;
  step(run: R, inputs: readonly Input[]): void;
  /** What a flawless player would do in the coming tick. */
  bot(run: R, player: number): Input;
  /** Whether the run has ended and nothing in it moves any more. */
  isStill(run: R): boolean;
}

export function emit(run: Run, type: EventType, player: Player, at: Readonly<Vector>, amount: number = 0): void {
  run.events.push({ type, player: run.players.indexOf(player), x: at.x, y: at.y, amount });
}

export function isOut(player: Player): boolean {
  return player.state === "out";
}
