import { emit } from "../../../simulation/events";
import { topOf } from "./entities";
import type { Climber, ClimbRun } from "./state";

/** Adds a stomp or a skipped platform to the combo. Each is worth more points than the last. */
export function extendCombo(run: ClimbRun, player: Climber): void {
  const { comboPoints, comboLimit } = run.tuning;
  if (comboPoints === 0) return;
  player.bonus += comboPoints * Math.min(++player.combo, comboLimit);
  emit(run, "combo", player, player.body, player.combo);
}

/** A bounce that has passed over a step adds to the combo, and one that gains no height ends it. */
export function countBounce(run: ClimbRun, player: Climber, top: number, bit: number): void {
  const from = player.highestBounce;
  player.highestBounce = Math.max(from, top);
  if (top <= from) player.combo = 0;
  else if (
    run.platforms.some((step) => step.onPath && !(step.touchedBy & bit) && topOf(step) > from && topOf(step) < top)
  )
    extendCombo(run, player);
}
