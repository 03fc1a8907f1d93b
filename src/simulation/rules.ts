import type { Input } from "./input";
import type { Ruleset } from "./ruleset";
import type { Run } from "./run";
import type { GameId } from "../games/list";
import type { Setup } from "./setup";
import type { Aid } from "./assist";

/** The index of the winner of a two-player round. It is null for as long as that can change. */
export type Winner = 0 | 1 | "draw" | null;

/** All that the engine knows of a game. */
export interface Rules<R extends Run = Run> {
  name: GameId;
  /** Oldest first. */
  rulesets: readonly Ruleset[];
  /** Whether the game is steered and not tapped. Such a game already runs behind the splash. */
  isSteered: boolean;
  /** Whether it teaches a new player with the `lessons` of a setup. A run with lessons cannot be posted. */
  hasLessons: boolean;
  /** The parts of a setup's `assist` that it follows. */
  aids: readonly Aid[];
  start(setup: Setup): R;
  step(run: R, inputs: readonly Input[]): void;
  /** Gives a run under way the tuning and the course of another setup. */
  retune(run: R, setup: Setup): void;
  /** Whether an input would do anything in the coming tick. Others are not worth recording. */
  acceptsInput(run: R, player: number, input: Input): boolean;
  /** What a good player would do in the coming tick. */
  bot(run: R, player: number): Input;
  /** Whether the run has ended and nothing in it moves any more. */
  isStill(run: R): boolean;
  /** The tick to which a repeated pause rolls back. Going back to it must not undo an input or a miss. */
  retryTick(run: R): number;
  /** How far a player has come, in the unit of a course's finish. */
  distanceOf(player: R["players"][number]): number;
  winner(run: R): Winner;
}

/** The ruleset that new runs are played under. */
export function currentRuleset({ rulesets }: Rules): Ruleset {
  return rulesets.at(-1)!;
}

export function higherOf(first: number, second: number): NonNullable<Winner> {
  return first === second ? "draw" : first > second ? 0 : 1;
}
