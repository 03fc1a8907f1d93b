import { entry, search, tickOf, type Log } from "../simulation/input-log";
import { UNSETTLED_TICKS } from "../simulation/timeline";

/**
 * "I have played up to `tick`, and from `index` on my log is these entries." An input is sent as soon as it is made,
 * though a tap that reaches the page late can still come before it. So an update may replace the log's last entries.
 */
export type InputUpdate = [tick: number, index: number, ...entries: number[]];

/** The tick before which the inputs of a run that has reached `tick` can no longer change. */
export function settledBy(tick: number): number {
  return Math.max(0, tick - UNSETTLED_TICKS);
}

/** The first index at which two logs differ, given that they agree before `from`. */
function firstDifference(a: Log, b: Log, from: number): number {
  let index = from;
  while (index < a.length && a[index] === b[index]) index++;
  return index;
}

/** One run's inputs, as far as they have been sent or received. */
export class InputStream {
  tick: number = 0;
  readonly log: Log = [];
  /** Called before each update is applied, with the first tick whose inputs will change. */
  beforeChange: ((tick: number) => void) | null = null;

  get whole(): InputUpdate {
    return [this.tick, 0, ...this.log];
  }

  /** The update that would bring this stream up to a run's. */
  updateTo(tick: number, log: Log): InputUpdate {
    const index = firstDifference(this.log, log, search(this.log, entry(settledBy(this.tick), 0, 0)));
    return [tick, index, ...log.slice(index)];
  }

  isChangedBy(update: InputUpdate): boolean {
    return update.length > 2 || update[1] < this.log.length;
  }

  /** The first tick that would change if the log were replaced from `index` on. Infinity if nothing would. */
  firstTickChanged(index: number, entries: Log): number {
    const same = firstDifference(entries, this.log.slice(index), 0);
    return tickOf(Math.min(entries[same] ?? Infinity, this.log[index + same] ?? Infinity));
  }

  /** Ignores an update that is older than what the stream has. Returns false if an earlier update is missing. */
  apply([tick, index, ...entries]: InputUpdate): boolean {
    if (index > this.log.length) return false;
    if (tick < this.tick) return true;
    this.beforeChange?.(this.firstTickChanged(index, entries));
    this.tick = tick;
    this.log.splice(index, Infinity, ...entries);
    return true;
  }
}
