import { createBody, integrate } from "../../../physics/body";
import { addScaled, vector } from "../../../physics/vector";
import { TICK } from "../../../simulation/time";
import type { StackTuning } from "./tuning";

const known = new WeakMap<StackTuning, Map<number, number>>();

/** Ticks from a tap until the feet come down through the height of a block's top. */
export function flightTicks(tuning: StackTuning, pace: number): number {
  if (!known.has(tuning)) known.set(tuning, new Map());
  const byPace = known.get(tuning)!;
  if (!byPace.has(pace)) byPace.set(pace, fly(tuning, pace));
  return byPace.get(pace)!;
}

/** Ticks from a tap to the top of the jump. */
export function riseTicks({ jumpSpeed, gravity }: StackTuning, pace: number): number {
  return jumpSpeed / (gravity * pace) / TICK;
}

function fly(tuning: StackTuning, pace: number): number {
  const body = createBody(0, 0, 0, 0);
  const travel = vector();
  body.gravity.y = -tuning.gravity * pace * pace;
  body.jump.y = (tuning.jumpSpeed * pace) / TICK;
  for (let tick = 0; ; tick++) {
    integrate(body, TICK, tuning.maxFallSpeed, travel);
    const above = body.y - tuning.blockHeight;
    if (travel.y < 0 && above + travel.y * TICK < 0) return tick + Math.max(0, above / (-travel.y * TICK));
    addScaled(body, travel, TICK);
  }
}
