import { vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { NEVER, TICK, ticksIn } from "../../../simulation/time";
import { riseTicks } from "./arc";
import { BLOCK_RULES, isOverhead, motionOf, OBSTACLE_RULES } from "./kinds";
import { widthUnder } from "./lean";
import { JUMP_UP, type Leap } from "./leaps";
import { ageAfter, speedAt } from "./motion";
import { towerTop, type Block, type Stacker, type StackRun } from "./state";
import { towerBlockAt } from "./tower";
import type { StackTuning } from "./tuning";

/** In fog, three beeps this far apart lead up to the tap. */
export const BEEP_TICKS = ticksIn(165);

/** Puts the next obstacle or the block just beyond the field's edge, and grants the one jump for it. */
export function sendBlock(run: StackRun, player: Stacker): void {
  const { plan, lead } = player;
  const obstacle = plan.obstacles[player.passed];
  const { side, speed } = obstacle ?? plan;
  const block: Block = {
    id: player.score,
    obstacle: obstacle?.kind ?? null,
    motion: plan,
    sentAt: run.tick + 1,
    x: 0,
    y: 0,
    width: 0,
    height: 0,
    velocity: vector(-side * speed, 0),
    previousX: 0,
    age: lead,
    centreTap: 0,
    earliestTap: 0,
    heading: -side,
    rebounded: false,
  };
  sizeBlock(run, player, block);
  block.x = block.previousX = (side * (run.tuning.fieldWidth + block.width)) / 2 - side * speed * lead * TICK;
  player.block = block;
  player.lead = 0;
  timeBlock(run, player, block);
  player.canJump = true;
  player.wasEarly = false;
  player.tapError = null;
  emit(run, "appear", player, block, speed);
  if (!obstacle) BLOCK_RULES[plan.kind].onAppear?.(run, player, block);
  leapOf(player).onAppear?.(run, player, block);
}

/** Gives a block or an obstacle its size and its motion, and the penguin the gravity to go with it. */
export function sizeBlock({ tuning }: StackRun, player: Stacker, block: Block): void {
  const { plan } = player;
  const obstacle = block.obstacle && plan.obstacles[player.passed];
  // The lean narrows neither a volley's blocks, which are in sight before it is known, nor a pair, which must meet.
  const width = plan.beat > 0 || isPair(player, block) ? plan.width : widthUnder(player.lean, plan.width, tuning);
  const size = block.obstacle ? OBSTACLE_RULES[block.obstacle] : { width, height: tuning.blockHeight };
  block.width = size.width;
  block.height = size.height;
  block.y = towerTop(player, tuning) + (isOverhead(block.obstacle) ? tuning.decoyHeight : 0);
  if (!block.obstacle) block.motion = plan;
  else if (obstacle) block.motion = motionOf("plain", block.width, obstacle.speed, tuning);
  leapOf(player).prepare?.(tuning, player);
}

/** Works out when to tap for a block, from where it is now. */
export function timeBlock({ tuning }: StackRun, player: Stacker, block: Block): void {
  const { plan, body } = player;
  const { motion, age, obstacle } = block;
  const distance = -block.heading * (block.x - body.x - (obstacle ? 0 : plan.gust));
  const flight = obstacle ? riseTicks(tuning, plan.pace) : leapOf(player).ticksToLand(tuning, plan.pace);
  const arrival = isPair(player, block) ? plan.cruise + plan.pause / 2 : ageAfter(motion, age, distance);
  block.centreTap = isOverhead(obstacle) ? NEVER : Math.round(arrival - flight);
  block.earliestTap =
    Math.floor(ageAfter(motion, age, distance - (block.width + tuning.feetWidth) / 2)) - Math.floor(flight);
}

/** How the penguin leaves the block underfoot. Obstacles are always met with an ordinary jump. */
export function leapOf({ tower, score, block }: Stacker): Leap {
  return score > 0 && !block?.obstacle ? BLOCK_RULES[towerBlockAt(tower, score - 1).kind].leap : JUMP_UP;
}

export function isPair({ plan }: Stacker, { obstacle }: Block): boolean {
  return !obstacle && BLOCK_RULES[plan.kind].isPair;
}

/** The other block of a pair. */
export function twinOf(block: Block): Block {
  const { x, previousX, heading, velocity } = block;
  return { ...block, x: -x, previousX: -previousX, heading: -heading, velocity: vector(-velocity.x, 0) };
}

export function moveBlock(run: StackRun, player: Stacker, block: Block): void {
  const { tuning } = run;
  block.previousX = block.x;
  if (player.practising) {
    block.velocity.x = 0;
    return;
  }
  const { motion, age } = block;
  player.centreTick = run.tick + block.centreTap - age;
  if (motion.pause > 0) {
    const rules = BLOCK_RULES[player.plan.kind];
    if (age === motion.cruise) rules.onStop?.(run, player, block);
    if (age === motion.cruise + motion.pause) rules.onRestart?.(run, player, block);
  }
  if (player.plan.isInFog && !block.obstacle) {
    const beeps = (block.centreTap - age) / BEEP_TICKS;
    if (beeps === 1 || beeps === 2 || beeps === 3) emit(run, "beep", player, block, beeps - 1);
  }

  // A block that has passed underneath meets the far wall, and comes back fast to end the run.
  if (!block.obstacle && gapToWall(block, tuning) < 1e-9) {
    emit(run, "rebound", player, vector((block.heading * tuning.fieldWidth) / 2, block.y), tuning.reboundSpeed);
    block.heading = -block.heading;
    block.rebounded = true;
  }
  const speed = block.rebounded ? tuning.reboundSpeed : speedAt(motion, age);
  block.velocity.x = block.heading * (block.obstacle ? speed : Math.min(speed, gapToWall(block, tuning) / TICK));
  block.x += block.velocity.x * TICK;
  block.age++;
}

/** An obstacle that has gone by can do no more harm, and the next thing is on its way. */
export function letPass(run: StackRun, player: Stacker, obstacle: Block): void {
  const { body } = player;
  if (obstacle.heading * (obstacle.x - body.x) < (obstacle.width + body.width) / 2) return;
  player.leaving = obstacle;
  player.block = null;
  player.canJump = player.practising = false;
  player.passed++;
  player.wait = ticksIn(run.tuning.wait);
  emit(run, "clear", player, body);
}

export function moveLeaving({ tuning }: StackRun, player: Stacker, obstacle: Block): void {
  obstacle.previousX = obstacle.x;
  obstacle.x += obstacle.velocity.x * TICK;
  if (2 * Math.abs(obstacle.x) > tuning.fieldWidth + obstacle.width) player.leaving = null;
}

function gapToWall(block: Block, tuning: StackTuning): number {
  return (tuning.fieldWidth - block.width) / 2 - block.heading * block.x;
}
