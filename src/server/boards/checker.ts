import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { valueIn, type Answer } from "../../online/refusal";
import { FairQueue } from "../fair-queue";
import { CHECK_QUEUE, LARGE_RUN_WEIGHT, ORDINARY_RUN } from "../limits";
import { SMALL_HEAP, workerUrl } from "../threads";
import type { Checked, CheckTask, Purpose } from "./check.worker";

/**
 * One core is left for the rooms. More threads would only cost memory, since each checks over a hundred runs a second.
 */
const THREADS = availableParallelism() > 2 ? 2 : 1;
/** When the machine is busy, the rooms go first. */
const LOWER_PRIORITY = 10;

/** Checks posted runs in other threads, and shares their time among addresses. */
export class Checker {
  private readonly queue: FairQueue = new FairQueue({ ...CHECK_QUEUE, atOnce: THREADS });
  private readonly workers: Piscina<CheckTask> = new Piscina({
    filename: workerUrl("check").href,
    resourceLimits: SMALL_HEAP,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 60_000,
    niceIncrement: LOWER_PRIORITY,
  });

  /** Rejects with a `Refusal`. An address's large runs wait in a line of their own, and do not hold up its others. */
  async check<For extends Purpose>(purpose: For, text: string, address: string): Promise<Checked<For>> {
    const playUpTo = (maxTicks: number) => (): Promise<Answer<Checked<For> | null>> =>
      this.workers.run({ purpose, text, now: Date.now(), maxTicks });
    // Only unpacking a run tells how long it is, and that is work for a worker too.
    const run =
      text.length <= ORDINARY_RUN.bytes && valueIn(await this.queue.run(address, playUpTo(ORDINARY_RUN.ticks)));
    return run || valueIn(await this.queue.run(`${address} large`, playUpTo(Infinity), LARGE_RUN_WEIGHT))!;
  }

  async close(): Promise<void> {
    await this.queue.close();
    await this.workers.destroy();
  }
}
