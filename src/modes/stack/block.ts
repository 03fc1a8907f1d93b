import { vector } from "../../physics/vector";
import { emit } from "../../rules/run";
import { TICK } from "../../rules/time";
import type { Tuning } from "../../rules/tuning";
import { flightTicks } from "./arc";
import { ticksToTravel } from "./plan";
import { towerTop, type Block, type Stacker, type StackRun } from "./state";

/** Puts the planned block just beyond the field's edge, level with the feet, and grants the one jump for it. */
export function sendBlock(run: StackRun, player: Stacker): void {
  const { tuning } = run;
  const { plan } = player;
  const distance = (tuning.fieldWidth + plan.width) / 2;
  const flight = flightTicks(tuning);
  const x = plan.side * distance;
  player.block = {
    id: player.score,
    x,
    y: towerTop(player, tuning),
    width: plan.width,
    height: tuning.blockHeight,
    velocity: vector(-plan.side * plan.speed, 0),
    previousX: x,
    age: 0,
    centreTap: Math.round(ticksToTravel(plan, distance) - flight),
    earliestTap: Math.floor(ticksToTravel(plan, (tuning.fieldWidth - tuning.feetWidth) / 2)) - Math.floor(flight),
    heading: -plan.side,
    rebounded: false,
  };
  player.canJump = true;
  player.tapError = null;
  emit(run, "appear", player, player.block, player.block.velocity.x);
}

export function moveBlock(run: StackRun, player: Stacker, block: Block): void {
  const { tuning } = run;
  block.previousX = block.x;
  if (player.practising) {
    block.velocity.x = 0;
    return;
  }
  player.centreTick = run.tick + block.centreTap - block.age++;

  // A block that has passed underneath meets the far wall, and comes back fast to end the run.
  if (gapToWall(block, tuning) < 1e-9) {
    emit(run, "rebound", player, vector((block.heading * tuning.fieldWidth) / 2, block.y), tuning.reboundSpeed);
    block.heading = -block.heading;
    block.rebounded = true;
  }
  const speed = block.rebounded ? tuning.reboundSpeed : player.plan.speed;
  block.velocity.x = block.heading * Math.min(speed, gapToWall(block, tuning) / TICK);
  block.x += block.velocity.x * TICK;
}

function gapToWall(block: Block, tuning: Tuning): number {
  return (tuning.fieldWidth - block.width) / 2 - block.heading * block.x;
}
