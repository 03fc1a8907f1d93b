import { JUMP, NO_INPUT, type Input } from "../../../simulation/input";
import { copyRun } from "../../../simulation/run";
import { hasGotPast, type StackRun } from "./state";
import { step } from "./step";

/** Taps for the block's centre, or at once if that moment has passed. */
export function bot(run: StackRun, player: number): Input {
  const { block, canJump } = run.players[player]!;
  return block && canJump && block.age >= block.centreTap ? JUMP : NO_INPUT;
}

/** The tick in which a lone player's block appeared, if they can still land on it. Otherwise the present one. */
export function retryTick(run: StackRun): number {
  const { block, canJump, lessons } = run.players[0]!;
  if (run.players.length > 1 || !block || !canJump || lessons > 0) return run.tick;
  const trial = copyRun(run);
  while (trial.players[0]!.block) step(trial, [bot(trial, 0)]);
  return hasGotPast(trial.players[0]!, run.players[0]!) ? block.sentAt : run.tick;
}
