import type { ScreenFlow } from "../../activity/screen-flow";
import { NO_INPUT } from "../../simulation/input";
import { copyRun } from "../../simulation/run";
import { ticksIn } from "../../simulation/time";

/** A fall is played fast enough to end this soon after the results' screen begins. */
const FALL_TICKS = ticksIn(800);
const LONGEST_FALL = ticksIn(15_000);
/** The card waits for the fall no longer than this, in milliseconds. */
const LONGEST_WAIT_MS = 1100;

/** Speeds up what is left of a long fall, so that the card need not wait for it. */
export function hurryFall({ run, rules, playback, lab }: ScreenFlow): void {
  const rest = copyRun(run);
  const inputs = run.players.map(() => NO_INPUT);
  while (!rules.isStill(rest) && rest.tick < run.tick + LONGEST_FALL) rules.step(rest, inputs);
  // The lab can step back into the run, which then has to go on at its own speed.
  if (!lab) playback.clock.setRate(Math.max(1, (rest.tick - run.tick) / FALL_TICKS), playback.clock.held);
}

/** Whether the character has landed, so that the card can come. */
export function hasLanded({ run, rules, enteredAt }: ScreenFlow, now: number): boolean {
  return rules.isStill(run) || now > enteredAt + LONGEST_WAIT_MS;
}
