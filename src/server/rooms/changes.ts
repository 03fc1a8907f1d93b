import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../online/refusal";
import { makeDueChanges, type Outlook } from "./due";
import { endsMatch, type Room } from "./room";

/** No more changes are taken into a batch after this long, so that the thread's other work goes on. */
const BATCH_MS = 2;

/** Changes a room in place. If it throws a `Refusal`, it must have changed nothing: others share the batch. */
export type Change<Value = unknown> = (room: Room, now: number) => Value;
export type Outcome = { value: unknown } | { refusal: Refusal };

/**
 * Applies as many of the changes to `after` as fit into one batch, and returns their outcomes. After each one it also
 * makes the changes that have become due, such as ending a round.
 */
export function makeChanges(before: Room, after: Room, changes: readonly Change[], outlook: Outlook): Outcome[] {
  const deadline = performance.now() + BATCH_MS;
  const outcomes: Outcome[] = [];
  makeDueChanges(after, outlook);
  for (const change of changes) {
    // A batch stops at the end of a match. Otherwise a rematch could replace the match before it is added to the
    // league.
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
  /** True while changes are waiting or being stored, and during the pause after that. */
  isBusy: boolean = false;
  private readonly waiting: WaitingChange[] = [];

  /**
   * `store` is given all waiting changes, and returns the outcomes of those that it has stored, from the first on. It
   * is called again for the rest. `restMs` gives the pause between two calls.
   */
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
