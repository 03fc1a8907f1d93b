import { vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { TICK } from "../../../simulation/time";
import { flightTicks } from "./arc";
import { ageAfter, speedAt } from "./course";
import { towerTop, type Block, type Stacker, type StackRun } from "./state";
import type { StackTuning } from "./tuning";

/** Puts the planned block just beyond the field's edge, level with the feet, and grants the one jump for it. */
export function sendBlock(run: StackRun, player: Stacker): void {
  const { side, width, speed } = player.plan;
  const x = (side * (run.tuning.fieldWidth + width)) / 2;
  const velocity = vector(-side * speed, 0);
  player.block = {
    id: player.score,
    x,
    y: 0,
    width,
    height: 0,
    velocity,
    previousX: x,
    age: 0,
    centreTap: 0,
    earliestTap: 0,
    heading: -side,
    rebounded: false,
  };
  fitBlock(run, player, player.block);
  player.canJump = true;
  player.wasEarly = false;
  player.tapError = null;
  emit(run, "appear", player, player.block, speed);
  if (player.plan.kind === "speeder") emit(run, "rush", player, player.block);
}

/** Sizes a block by its plan, and works out from where it is when to tap for it. */
export function fitBlock({ tuning }: StackRun, player: Stacker, block: Block): void {
  const { plan } = player;
  const flight = flightTicks(tuning);
  const distance = plan.side * block.x;
  block.y = towerTop(player, tuning);
  block.width = plan.width;
  block.height = tuning.blockHeight;
  block.centreTap = Math.round(ageAfter(plan, block.age, distance) - flight);
  block.earliestTap =
    Math.floor(ageAfter(plan, block.age, distance - (plan.width + tuning.feetWidth) / 2)) - Math.floor(flight);
}

export function moveBlock(run: StackRun, player: Stacker, block: Block): void {
  const { tuning } = run;
  block.previousX = block.x;
  if (player.practising) {
    block.velocity.x = 0;
    return;
  }
  const { plan } = player;
  player.centreTick = run.tick + block.centreTap - block.age;
  if (plan.pause > 0 && block.age === plan.cruise) emit(run, "windUp", player, block, plan.pause * TICK);
  if (plan.pause > 0 && block.age === plan.cruise + plan.pause) emit(run, "rush", player, block);

  // A block that has passed underneath meets the far wall, and comes back fast to end the run.
  if (gapToWall(block, tuning) < 1e-9) {
    emit(run, "rebound", player, vector((block.heading * tuning.fieldWidth) / 2, block.y), tuning.reboundSpeed);
    block.heading = -block.heading;
    block.rebounded = true;
  }
  const speed = block.rebounded ? tuning.reboundSpeed : speedAt(plan, block.age);
  block.velocity.x = block.heading * Math.min(speed, gapToWall(block, tuning) / TICK);
  block.x += block.velocity.x * TICK;
  block.age++;
}

function gapToWall(block: Block, tuning: StackTuning): number {
  return (tuning.fieldWidth - block.width) / 2 - block.heading * block.x;
}
