import { clamp } from "../physics/scalar";
import { mean } from "./frame-times";

/** Shares of the full resolution, along each side. */
const SCALES = [1, 0.85, 0.7, 0.6, 0.5];
/** The scaler judges the frames of one such period at a time. */
export const PERIOD_MS = 1000;
const LATE_MS = 20;
const POWER_SAVING_MS = 1000 / 30;
const FIRST_RETRY_PERIODS = 4;

/** Chooses the quality for `quality=auto`. It gives up multisampling first, and then resolution. */
export class ResolutionScaler {
  /** Whether there is multisampling that can be given up. */
  canMultisample: boolean = false;
  /** An index of `SCALES`, or -1 for the full resolution with multisampling. */
  private level: number = -1;
  private good: number = 0;
  private late: number = 0;
  /** Good periods to wait for before trying a step up. It grows with each try that fails, so that the quality does not keep switching. */
  private periodsBeforeRetry: number = FIRST_RETRY_PERIODS;
  private isRetrying: boolean = false;

  get scale(): number {
    return SCALES[Math.max(0, this.level)]!;
  }

  get isMultisampled(): boolean {
    return this.canMultisample && this.level < 0;
  }

  judge(frames: readonly number[]): void {
    if (isLate(frames)) {
      this.good = 0;
      // One late period may be the fault of another program, so it takes two in a row.
      if (++this.late < 2) return;
      if (this.isRetrying) this.periodsBeforeRetry *= 5;
      this.move(mean(frames) > 2 * LATE_MS && !this.isMultisampled ? 2 : 1);
    } else {
      this.late = 0;
      if (++this.good < this.periodsBeforeRetry) return;
      if (this.isRetrying) this.periodsBeforeRetry = FIRST_RETRY_PERIODS;
      this.move(-1);
    }
  }

  private move(steps: number): void {
    const best = this.canMultisample ? -1 : 0;
    this.isRetrying = steps < 0 && this.level > best;
    this.level = clamp(Math.max(best, this.level) + steps, best, SCALES.length - 1);
    this.good = this.late = 0;
  }
}

/** A browser that saves power gives an even 30 Hz. A GPU that cannot keep up gives a mixture of lengths, or worse. */
function isLate(frames: readonly number[]): boolean {
  const even = frames.filter((length) => Math.abs(length - POWER_SAVING_MS) < 3).length >= 0.85 * frames.length;
  return mean(frames) > LATE_MS && !even;
}
