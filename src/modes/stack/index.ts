import { JUMP, NO_INPUT, type Input, type Mode } from "../../rules/run";
import { start, type StackRun } from "./state";
import { step } from "./step";

/** Taps for the block's centre. */
function bot(run: StackRun, player: number): Input {
  const { block, canJump } = run.players[player]!;
  return block && canJump && block.age >= block.centreTap ? JUMP : NO_INPUT;
}

function isStill(run: StackRun): boolean {
  return run.players.every((player) => player.resting);
}

export const stack: Mode<StackRun> = { name: "stack", start, step, bot, isStill };
