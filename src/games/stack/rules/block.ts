import { vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { NEVER, TICK, ticksIn } from "../../../simulation/time";
import { flightTicks, riseTicks } from "./arc";
import { ageAfter, speedAt } from "./course";
import { motionOf, OBSTACLE_SIZES } from "./kinds";
import { widthUnder } from "./lean";
import { isOnSpring, towerTop, type Block, type Stacker, type StackRun } from "./state";
import type { StackTuning } from "./tuning";

/** In fog, three beeps this far apart lead up to the tap. */
const BEEP_TICKS = ticksIn(165);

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
  if (plan.kind === "speeder" && !obstacle) emit(run, "rush", player, block);
  if (isOnSpring(player)) throwUp(run, player, block);
}

/** Gives a block or an obstacle its size and its motion, and the penguin the gravity to go with it. */
export function sizeBlock({ tuning }: StackRun, player: Stacker, block: Block): void {
  const { plan } = player;
  const obstacle = block.obstacle && plan.obstacles[player.passed];
  // A volley's blocks are in sight before the lean is known, and a pincer has to close.
  const width = plan.beat > 0 || plan.kind === "pincer" ? plan.width : widthUnder(player.lean, plan.width, tuning);
  Object.assign(block, block.obstacle ? OBSTACLE_SIZES[block.obstacle] : { width, height: tuning.blockHeight });
  block.y = towerTop(player, tuning) + (block.obstacle === "decoy" ? tuning.decoyHeight : 0);
  if (!block.obstacle) block.motion = plan;
  else if (obstacle) block.motion = motionOf("plain", block.width, obstacle.speed, tuning);
  if (!isOnSpring(player)) player.body.gravity.y = -tuning.gravity * plan.pace * plan.pace;
}

/** Works out from where a block is when to tap for it. */
export function timeBlock({ tuning }: StackRun, player: Stacker, block: Block): void {
  const { plan, body } = player;
  const { motion, age, obstacle } = block;
  const distance = -block.heading * (block.x - body.x - (obstacle ? 0 : plan.gust));
  const diveTicks = (tuning.springHeight - tuning.blockHeight) / tuning.diveSpeed / TICK;
  const flight = obstacle
    ? riseTicks(tuning, plan.pace)
    : isOnSpring(player)
      ? diveTicks
      : flightTicks(tuning, plan.pace);
  const arrival = isPincer(player, block) ? plan.cruise + plan.pause / 2 : ageAfter(motion, age, distance);
  block.centreTap = obstacle === "decoy" ? NEVER : Math.round(arrival - flight);
  block.earliestTap =
    Math.floor(ageAfter(motion, age, distance - (block.width + tuning.feetWidth) / 2)) - Math.floor(flight);
}

/** A springy block's bounce, which is at its highest as the next block passes underneath. */
function throwUp(run: StackRun, player: Stacker, block: Block): void {
  const { body } = player;
  const { springHeight } = run.tuning;
  const seconds = (ageAfter(block.motion, block.age, Math.abs(block.x - body.x)) - block.age) * TICK;
  body.gravity.y = (-2 * springHeight) / (seconds * seconds);
  body.jump.y = (2 * springHeight) / seconds / TICK;
  emit(run, "spring", player, body);
}

export function isPincer({ plan }: Stacker, { obstacle }: Block): boolean {
  return plan.kind === "pincer" && !obstacle;
}

/** The other block of a pincer. */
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
  if (motion.pause > 0 && isPincer(player, block)) {
    if (age === motion.cruise) emit(run, "clash", player, vector(0, block.y));
    if (age === motion.cruise + motion.pause) block.heading = -block.heading;
  } else if (motion.pause > 0) {
    if (age === motion.cruise) emit(run, "windUp", player, block, motion.pause * TICK);
    if (age === motion.cruise + motion.pause) emit(run, "rush", player, block);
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
