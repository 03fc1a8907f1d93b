import { times } from "./geometry";

const KEPT = 240;

/** The lengths of the latest frames, in milliseconds. */
export class FrameTimes {
  private readonly lengths: Float64Array = new Float64Array(KEPT);
  private count: number = 0;

  add(length: number): void {
    this.lengths[this.count++ % KEPT] = length;
  }

  /** The number, the total length and the longest of the frames of the last `span` milliseconds. */
  summary(span: number): { frames: number; total: number; worst: number } {
    let [frames, total, worst] = [0, 0, 0];
    while (frames < Math.min(KEPT, this.count) && total < span) {
      const length = this.lengthAt(frames++);
      total += length;
      worst = Math.max(worst, length);
    }
    return { frames, total, worst };
  }

  /** The lengths of the frames of the last `span` milliseconds, newest first. */
  recent(span: number): number[] {
    return times(this.summary(span).frames, (age) => this.lengthAt(age));
  }

  private lengthAt(age: number): number {
    return this.lengths[(this.count - 1 - age) % KEPT]!;
  }
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
