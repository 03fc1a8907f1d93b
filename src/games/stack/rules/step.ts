import { set } from "../../../physics/vector";
import { JUMP, type Input } from "../../../simulation/input";
import { endRun, isDone } from "../../../simulation/run";
import { letPass, moveBlock, moveLeaving, sendBlock } from "./block";
import { collideWithBlock } from "./landing";
import { carry } from "./lean";
import { standOrFly, tryJump, tumble } from "./penguin";
import { stepBoost } from "./rewards";
import type { Stacker, StackRun } from "./state";

/** Plays one tick. The run and the inputs decide everything; what happened is left in `run.events`. */
export function step(run: StackRun, inputs: readonly Input[]): void {
  run.events = [];
  const play = run.course.stepFighter ?? stepPlayer;
  for (let i = 0; i < run.players.length; i++) play(run, run.players[i]!, inputs[i] === JUMP);
  if (run.outcome === "playing" && run.players.every(isDone)) endRun(run);
  run.tick++;
}

/** `collide` settles what happens where the penguin and the oncoming thing meet. */
export function stepPlayer(
  run: StackRun,
  player: Stacker,
  tapped: boolean,
  collide: typeof collideWithBlock = collideWithBlock,
): void {
  const { block, body } = player;
  set(player.previous, body.x, body.y);
  if (player.finished) return;
  if (player.leaving) moveLeaving(run, player, player.leaving);
  if (tapped) tryJump(run, player);

  if (player.state === "out") {
    if (player.wait > 0) player.wait--;
    else if (!player.resting) tumble(run, player);
  } else if (player.freeBlocks > 0) {
    stepBoost(run, player);
  } else if (block) {
    moveBlock(run, player, block);
    standOrFly(run, player);
    collide(run, player, block);
    if (player.block?.obstacle) letPass(run, player, block);
  } else {
    standOrFly(run, player);
    // The next block waits until the tower's top has stopped moving, unless it is part of a volley.
    const isReady = player.state === "idle" && (player.lead > 0 || carry(player, run.tuning));
    if (--player.wait <= 0 && isReady) sendBlock(run, player);
  }
}
