import { Piscina } from "piscina";
import { valueIn, type Answer } from "../../online/refusal";
import type { StorageOptions } from "../database/options";
import { FairQueue } from "../fair-queue";
import { STORAGE_QUEUE } from "../limits";
import { SMALL_HEAP, workerUrl } from "../threads";
import type { ArgumentsOf, OperationName, ResultOf } from "./operations";
import type { StorageTask } from "./storage.worker";

/** The server's database. It is in a thread of its own, so the rooms never wait for the disk. */
export class Storage {
  /** How many calls have failed, other than by a `Refusal`. */
  failures: number = 0;
  private readonly queue: FairQueue = new FairQueue(STORAGE_QUEUE);
  private readonly thread: Piscina<StorageTask, Answer>;

  constructor(readonly options: StorageOptions) {
    this.thread = new Piscina({
      filename: workerUrl("storage").href,
      resourceLimits: SMALL_HEAP,
      workerData: options,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Infinity,
      // Opening and closing do not go through the queue.
      concurrentTasksPerWorker: STORAGE_QUEUE.atOnce + 1,
      // The thread's timers and sockets must go on between its tasks.
      atomics: "disabled",
    });
  }

  /** Throws the reason if it fails. Later calls then try again. */
  async open(): Promise<void> {
    await this.send("open");
  }

  /** Runs an operation when it is the owner's turn. What it has written is on disk by the time that it resolves. */
  call<Name extends OperationName>(owner: string, name: Name, ...details: ArgumentsOf<Name>): Promise<ResultOf<Name>> {
    return this.queue.run(owner, () => this.send({ name, details })) as Promise<ResultOf<Name>>;
  }

  async close(): Promise<void> {
    await this.queue.close();
    if (this.thread.threads.length > 0) await this.send("close");
    await this.thread.destroy();
  }

  private async send(task: StorageTask): Promise<unknown> {
    const answer = await this.thread.run(task).catch((error: unknown) => {
      this.failures++;
      throw error;
    });
    return valueIn(answer);
  }
}
