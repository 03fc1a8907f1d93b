import { lerp } from "../../physics/scalar";
import { diceFor, hashText } from "../../rules/random";
import { TICK, ticksIn } from "../../rules/time";
import type { Tuning } from "../../rules/tuning";

/** Everything about a block that is settled before it appears. */
export interface BlockPlan {
  /** The side it comes from: -1 is left, 1 is right. */
  side: number;
  width: number;
  speed: number;
  /** Ticks from the last landing until it appears. */
  wait: number;
}

/** Widths and speeds come in small steps. Blocks are then finite in number, and a test can try every tap on each. */
function inSteps(value: number, stepsPerUnit: number): number {
  return Math.round(value * stepsPerUnit) / stepsPerUnit;
}

/** The block that comes when the tower is `level` blocks high. */
export function planBlock(seed: string, level: number, tuning: Tuning): BlockPlan {
  const roll = diceFor(hashText(seed), level);
  const progress = level / (level + tuning.halfwayBlock);
  const side = roll() < 0.5 ? -1 : 1;
  const speed = lerp(tuning.firstSpeed, tuning.finalSpeed, progress) * (1 - tuning.slowing * progress * roll());
  return {
    side,
    width: inSteps(lerp(tuning.firstWidth, tuning.finalWidth, progress), 50),
    speed: inSteps(speed, 20),
    wait: ticksIn(tuning.wait),
  };
}

/** Ticks that a block needs to cover a distance from where it appears. */
export function ticksToTravel(plan: BlockPlan, distance: number): number {
  return distance / (plan.speed * TICK);
}
