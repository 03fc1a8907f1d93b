import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../online/refusal";
import { makeDueChanges, type Outlook } from "./due";
import { endsMatch, type Room } from "./room";

/** No more changes are taken into a batch after this long, so that the thread's other work goes on. */
const BATCH_MS = 2;

/** Changes a room in place. If it throws a `Refusal`, it must have changed nothing: others share the batch. */
export type Change<Value = unknown> = (room: Room, now: number) => Value;
export type Outcome = { value: unknown } | { refusal: Refusal };

/** Makes the first of these changes in `after`, each with what is due after it. Gives an outcome for each one made. */
export function makeChanges(before: Room, after: Room, changes: readonly Change[], outlook: Outlook): Outcome[] {
  const deadline = performance.now() + BATCH_MS;
  const outcomes: Outcome[] = [];
  makeDueChanges(after, outlook);
  for (const change of changes) {
    // The end of a match is stored by itself, or a rematch could take its place before the league has it.
    if (endsMatch(before, after)) break;
    try {
      outcomes.push({ value: change(after, outlook.now) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.push({ refusal: error });
    }
    makeDueChanges(after, outlook);
    if (performance.now() > deadline) break;
  }
  return outcomes;
}

interface WaitingChange {
  change: Change;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** The changes that wait for one room. Those that come while one batch is being stored go into the next together. */
export class ChangeQueue {
  /** Something is waiting, is being stored, or has just been. */
  isBusy: boolean = false;
  private readonly waiting: WaitingChange[] = [];

  /** `store` gives the outcomes of the first changes, or none to be called again. `restMs` is the pause after it. */
  constructor(
    private readonly store: (changes: readonly Change[]) => Promise<Outcome[]>,
    private readonly restMs: () => number,
  ) {}

  add<Value>(change: Change<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ change, resolve, reject });
      if (!this.isBusy) void this.storeAll();
    });
  }

  private async storeAll(): Promise<void> {
    const { waiting } = this;
    this.isBusy = true;
    while (waiting.length > 0) {
      try {
        for (const outcome of await this.store(waiting.map(({ change }) => change))) {
          const { resolve, reject } = waiting.shift()!;
          if ("refusal" in outcome) reject(outcome.refusal);
          else resolve(outcome.value);
        }
      } catch (error) {
        for (const { reject } of waiting.splice(0)) reject(error);
      }
      await sleep(this.restMs());
    }
    this.isBusy = false;
  }
}
