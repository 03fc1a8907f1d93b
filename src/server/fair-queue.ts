import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../online/refusal";

/** Jobs run one after another for this long, and then the thread's other work gets a turn. */
const SLICE_MS = 2;

export interface QueueLimits {
  /** How many jobs run at the same time. */
  atOnce: number;
  /** How much weight may wait for one owner, and for all together. */
  perOwner: number;
  total: number;
}

interface Job {
  weight: number;
  /** Runs the job and settles its caller's promise. This promise itself never rejects. */
  run(): Promise<void>;
}

/** One owner's jobs. */
interface Line {
  waiting: Job[];
  waitingWeight: number;
  running: number;
  /** The time that this owner's jobs have taken, added to `servedMs` as it was when the line was made. */
  usedMs: number;
}

/**
 * Shares something among owners, such as addresses. The owner whose jobs have taken the least time goes next. So
 * whoever sends many jobs, or long ones, only waits longer themselves.
 */
export class FairQueue {
  private readonly lines: Map<string, Line> = new Map();
  private waitingWeight: number = 0;
  private runners: number = 0;
  private isClosed: boolean = false;
  /**
   * The `usedMs` of the line that was served last. A new line starts from this value, so an idle owner earns no credit.
   */
  private servedMs: number = 0;

  constructor(private readonly limits: QueueLimits) {}

  /** Rejects with a `Refusal` at once if too much is waiting. */
  run<Value>(owner: string, work: () => Value | Promise<Value>, weight: number = 1): Promise<Value> {
    const line = this.lines.get(owner) ?? { waiting: [], waitingWeight: 0, running: 0, usedMs: this.servedMs };
    if (line.waitingWeight + weight > this.limits.perOwner) return Promise.reject(new Refusal("tooMuchWaiting"));
    if (this.waitingWeight + weight > this.limits.total) return Promise.reject(new Refusal("serverBusy"));

    this.lines.set(owner, line);
    line.waitingWeight += weight;
    this.waitingWeight += weight;
    if (this.runners < this.limits.atOnce) void this.runJobs();
    const start = async (): Promise<Value> => {
      if (this.isClosed) throw new Refusal("serverStopping");
      return work();
    };
    return new Promise((resolve, reject) => line.waiting.push({ weight, run: () => start().then(resolve, reject) }));
  }

  /** Refuses the jobs that have not started, and waits for the rest. */
  async close(): Promise<void> {
    this.isClosed = true;
    while (this.runners > 0) await sleep(SLICE_MS);
  }

  private async runJobs(): Promise<void> {
    this.runners++;
    do {
      await nextTurn();
      const sliceEnd = performance.now() + SLICE_MS;
      while (this.waitingWeight > 0 && performance.now() < sliceEnd) await this.runNext();
    } while (this.waitingWeight > 0);
    // When nothing is waiting, past use no longer matters.
    if (--this.runners === 0) this.lines.clear();
  }

  private async runNext(): Promise<void> {
    const line = this.nextLine();
    const job = line.waiting.shift()!;
    line.waitingWeight -= job.weight;
    this.waitingWeight -= job.weight;
    this.servedMs = Math.max(this.servedMs, line.usedMs);
    const start = performance.now();
    line.running++;
    await job.run();
    line.running--;
    line.usedMs += performance.now() - start;
  }

  /**
   * Picks the line with the fewest running jobs, and among those the one that has used the least time. Running jobs
   * come first in that comparison because their time is not known until they end.
   */
  private nextLine(): Line {
    let next: Line | undefined;
    for (const [owner, line] of this.lines) {
      if (line.waiting.length === 0) {
        if (line.running === 0 && line.usedMs <= this.servedMs) this.lines.delete(owner);
      } else if (!next || (line.running - next.running || line.usedMs - next.usedMs) < 0) next = line;
    }
    return next!;
  }
}
