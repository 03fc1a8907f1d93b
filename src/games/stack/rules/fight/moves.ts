import { halt } from "../../../../physics/body";
import { SKIN } from "../../../../physics/slide";
import type { Vector } from "../../../../physics/vector";
import { emit } from "../../../../simulation/events";
import { beginAct } from "../../../../simulation/fight";
import { randomFor, type Random } from "../../../../simulation/random";
import { TICK, ticksIn } from "../../../../simulation/time";
import { riseTicks } from "../arc";
import { planBlock, type BlockPlan, type ObstaclePlan } from "../course";
import { motionOf, type BlockKind } from "../kinds";
import { ageAfter } from "../motion";
import type { Block, StackRun } from "../state";
import { GAINS, type Fighter, type Move, type Role, type StackFight } from "./state";

// The pieces from which the bosses build their moves.

/** The shortest signal before a move. */
export const LEAST_TELL = ticksIn(450);
const BOUNCE_SPEED = 7;

/** A plan for one obstacle alone. */
export function obstaclePlan(
  run: Pick<StackRun, "tuning">,
  obstacle: ObstaclePlan,
  pace: number,
  wait: number = LEAST_TELL,
): BlockPlan {
  const { side, speed } = obstacle;
  return { ...planBlock("plain", 1, speed, run.tuning), side, pace, wait, obstacles: [obstacle] };
}

/** Has the boss send an obstacle next, in a role of its own if it is given one. */
export function queueObstacle(
  run: StackRun,
  { fight }: Fighter,
  obstacle: ObstaclePlan,
  role: Role | null,
  wait?: number,
): Move {
  return (fight.queued = { plan: obstaclePlan(run, obstacle, fight.move.plan.pace, wait), role });
}

/** The same numbers for whoever has come as far, so that a race is fair. */
export function chanceIn({ phase, met }: StackFight): Random {
  return randomFor(phase, met);
}

/** Gives a thing that has just appeared another size, and the motion of a kind of block. */
export function reshape(
  { tuning }: StackRun,
  block: Block,
  width: number,
  height: number,
  kind: BlockKind = "plain",
): void {
  block.width = width;
  block.height = height;
  block.x = block.previousX = (-block.heading * (tuning.fieldWidth + width)) / 2;
  block.motion = motionOf(kind, width, block.motion.speed, tuning);
}

/** The age at which a thing's middle passes the penguin. */
export function arrivalOf({ body }: Fighter, { motion, age, x }: Block): number {
  return ageAfter(motion, age, Math.abs(x - body.x));
}

/** Makes the best tap the one that lands on the middle of an obstacle. */
export function aimAtTop({ tuning }: StackRun, player: Fighter, block: Block): void {
  const { jumpSpeed, gravity } = tuning;
  const { pace } = player.plan;
  const drop = Math.max(0, (jumpSpeed * jumpSpeed) / (2 * gravity) - block.height);
  const fall = Math.sqrt((2 * drop) / gravity) / pace / TICK;
  block.centreTap = Math.round(arrivalOf(player, block) - riseTicks(tuning, pace) - fall);
}

/** Moves the best tap, so that it lands this far behind the block's middle. */
export function aimBehind(block: Block, distance: number): void {
  block.centreTap += Math.round(distance / (block.motion.topSpeed * TICK));
}

/** How far behind a thing's middle the feet were when they touched it. It is below 0 on the front half. */
export function distanceBehind({ body, blockContact }: Fighter, { previousX, velocity, heading }: Block): number {
  return heading * (previousX + velocity.x * blockContact.time - body.x);
}

/** Takes the oncoming thing off the field without stacking it. */
export function dismiss(player: Fighter, gain: number): void {
  player.block = null;
  player.canJump = false;
  player.fight.gain = gain;
}

/** The penguin springs off the top of a thing, and comes down on its tower again. */
export function bounceOff(run: StackRun, player: Fighter, block: Block, isBig: boolean): void {
  const { body } = player;
  halt(body);
  body.x = player.shift;
  body.y = block.y + block.height + SKIN;
  body.gravity.y = -run.tuning.gravity;
  body.bounce.y = BOUNCE_SPEED / TICK;
  player.state = "jumping";
  dismiss(player, isBig ? GAINS.bigHit : GAINS.hit);
  emit(run, "land", player, body, block.width);
}

/** Sends something from a place at the boss. It does its harm when it arrives. */
export function shoot(run: StackRun, player: Fighter, { x, y }: Vector, harm: number, isBig: boolean): void {
  player.fight.shot = { x, y, harm, isBig };
  beginAct(run, player, "shot", "bossOpen", harm);
}
