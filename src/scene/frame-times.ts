import { times } from "./geometry";

const KEPT = 240;

/** The lengths of the latest frames, in milliseconds. */
export class FrameTimes {
  /** In whole microseconds: `summary` runs too seldom to be optimised, so each float in it would be garbage. */
  private readonly lengths: Int32Array = new Int32Array(KEPT);
  private count: number = 0;

  add(length: number): void {
    this.lengths[this.count++ % KEPT] = Math.min(length, 60_000) * 1000;
  }

  /** Of the frames of the last `span` milliseconds. */
  summary(span: number): { frames: number; total: number; worst: number } {
    const limit = span * 1000;
    let [frames, total, worst] = [0, 0, 0];
    while (frames < Math.min(KEPT, this.count) && total < limit) {
      const length = this.lengthAt(frames++);
      total += length;
      worst = Math.max(worst, length);
    }
    return { frames, total: total / 1000, worst: worst / 1000 };
  }

  /** Those frames, newest first. */
  recent(span: number): number[] {
    return times(this.summary(span).frames, (age) => this.lengthAt(age) / 1000);
  }

  private lengthAt(age: number): number {
    return this.lengths[(this.count - 1 - age) % KEPT]!;
  }
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
