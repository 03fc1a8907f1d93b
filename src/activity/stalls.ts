import { NEVER, ticksIn } from "../simulation/time";

/** This many stalls can be skipped in a row. One skip is earned back for each `TICKS_PER_SKIP` of play. */
const MAX_SKIPS = 2;
const TICKS_PER_SKIP = ticksIn(10_000);
/** If stalls shorter than this keep coming less than this far apart, the device is just slow. */
const SLOW_DEVICE_MS = 1000;

/**
 * Decides what a stall does to a run that is being played. Catching up would knock off a player who could not see.
 * Skipping every one would turn a low frame rate into slow motion.
 */
export class StallPolicy {
  /** The tick at which all skips will have been earned back. */
  private refilledAt: number = 0;
  private lastEndedAt: number = -NEVER;

  judge(tick: number, milliseconds: number): "skip" | "catchUp" | "pause" {
    const isSlowDevice = milliseconds <= SLOW_DEVICE_MS && tick <= this.lastEndedAt + ticksIn(SLOW_DEVICE_MS);
    this.lastEndedAt = tick;
    if (this.refilledAt <= tick + (MAX_SKIPS - 1) * TICKS_PER_SKIP) {
      this.refilledAt = Math.max(this.refilledAt, tick) + TICKS_PER_SKIP;
      return "skip";
    }
    if (!isSlowDevice) return "pause";
    // No skip is earned back while the frames stay slow.
    this.lastEndedAt += ticksIn(milliseconds);
    this.refilledAt = this.lastEndedAt + MAX_SKIPS * TICKS_PER_SKIP;
    return "catchUp";
  }
}
