import { SKIN } from "../../../physics/slide";
import { vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { ticksIn } from "../../../simulation/time";
import type { StackFeat } from "./level-schema";
import { towerTop, type Stacker, type StackRun } from "./state";
import { stackBlock, type TowerBlock } from "./tower";
import type { StackTuning } from "./tuning";

export const MOST_FISH = 6;
export const USUAL_STACK_FEAT: StackFeat = { landing: "perfect", count: 1 };

/** Puts a block on the tower and the penguin on the block, scores it, and plans the next. */
export function addBlock(run: StackRun, player: Stacker, block: TowerBlock): void {
  stackBlock(player.tower, player.score++, block);
  player.body.y = towerTop(player, run.tuning) + SKIN;
  player.tally.blocks++;
  player.plan = run.course.blockAt(player.score);
  player.wait = player.plan.wait;
  player.passed = 0;
  if (!player.plan.isSafe) player.forgiven = 0;
  if (player.score !== run.course.finish || player.fight) return;
  player.finished = true;
  emit(run, "finish", player, player.body);
}

export function giveShield(run: StackRun, player: Stacker): void {
  if (player.shields >= run.tuning.shields) return;
  player.shields++;
  emit(run, "shield", player, player.body);
}

export function fishPerShield({ score }: Stacker, tuning: StackTuning): number {
  return Math.min(MOST_FISH, tuning.fishPerShield + Math.floor(score / tuning.dearerEvery));
}

export function takeFish(run: StackRun, player: Stacker): void {
  player.tally.fish = (player.tally.fish ?? 0) + 1;
  player.fish = (player.fish + 1) % fishPerShield(player, run.tuning);
  emit(run, "fish", player, player.body, player.fish);
  if (player.fish === 0) giveShield(run, player);
}

/** What a landing earns besides its point. */
export function reward(run: StackRun, player: Stacker, block: TowerBlock, perfect: boolean): void {
  const { tuning } = run;
  const { tally, body } = player;
  if (block.kind !== "plain") tally[block.kind] = (tally[block.kind] ?? 0) + 1;
  player.streak = perfect ? player.streak + 1 : 0;
  if (perfect) {
    tally.perfects++;
    tally.streak = Math.max(tally.streak, player.streak);
    emit(run, "perfect", player, body, player.streak);
    if (player.streak % tuning.boostStreak === 0) player.boostDue += tuning.boostBlocks;
  }

  if (player.boostDue === 0 || !player.plan.isSkippable) return;
  player.freeBlocks = player.boostDue;
  player.lifted = player.boostDue = 0;
  tally.boosts++;
  emit(run, "boost", player, body, player.streak);
}

/** One tick of a boost: free blocks grow under the penguin, one after the other. They leave the streak as it is. */
export function stepBoost(run: StackRun, player: Stacker): void {
  const { tuning } = run;
  const share = ++player.lifted / ticksIn(tuning.boostStep);
  player.body.y = towerTop(player, tuning) + SKIN + Math.min(1, share) * tuning.blockHeight;
  if (share < 1) return;
  addBlock(run, player, { x: 0, width: player.plan.freeWidth, kind: "plain" });
  player.lifted = 0;
  player.freeBlocks--;
  emit(run, "lift", player, vector(player.body.x, player.body.y), Math.max(0, tuning.boostBlocks - player.freeBlocks));
  if (!player.plan.isSkippable) [player.boostDue, player.freeBlocks] = [player.freeBlocks, 0];
}
