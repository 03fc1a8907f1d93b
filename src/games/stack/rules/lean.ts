import { clamp } from "../../../physics/scalar";
import { TICK } from "../../../simulation/time";
import type { Stacker } from "./state";
import type { StackTuning } from "./tuning";

/** `offset` is how far the block's centre is from the feet, from -1 to 1 of the most possible. It is 0 for a perfect. */
export function updateLean(player: Stacker, offset: number, tuning: StackTuning): void {
  const { lean } = player;
  if (offset === 0) player.lean = lean - clamp(lean, -tuning.straightening, tuning.straightening);
  // Every crooked landing adds to the lean, and turns the lean to the side of that landing.
  else if (player.score > tuning.leanFrom)
    player.lean = Math.sign(offset) * Math.min(1, Math.abs(lean) + tuning.leanGain * Math.abs(offset));
}

/** A leaning tower is sent narrower blocks. */
export function widthUnder(lean: number, width: number, { leanNarrowing, narrowest }: StackTuning): number {
  return Math.max(Math.min(width, narrowest), width * (1 - leanNarrowing * Math.abs(lean)));
}

/** Moves the tower's top towards its place, with the penguin who rides it. Says whether it has arrived. */
export function carry(player: Stacker, tuning: StackTuning): boolean {
  const away = player.lean * tuning.leanReach + player.slide - player.shift;
  const stride = tuning.carrySpeed * TICK;
  if (away !== 0) player.shift += clamp(away, -stride, stride);
  player.body.x = player.shift;
  return Math.abs(away) <= stride;
}
