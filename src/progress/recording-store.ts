import { hashText } from "../simulation/random";

const KEY_PREFIX = "icejump.tape.";
/** All recordings together, in characters. It leaves most of a browser's five million free for the save itself. */
export const RECORDINGS_BUDGET = 1_500_000;

export type KeyValueStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

export function recordingId(text: string): string {
  return `${(hashText(text) >>> 0).toString(36)}-${text.length}`;
}

/** Recordings, each under its own key, so that saving a score in mid-run does not write them all again. */
export class RecordingStore {
  /** Recordings that have not been stored yet. If the storage refuses them, they last for this visit. */
  private readonly unstored: Map<string, string> = new Map();
  /** An id names one text for good, so its length is read once. */
  private readonly lengths: Map<string, number> = new Map();
  /** Recordings that the save has pointed to. Only these are ever removed, since a save that was set aside may need others. */
  private tracked: Set<string> = new Set();

  constructor(private readonly storage: () => KeyValueStorage) {}

  /** Whether any recording waits to be stored. */
  get hasUnstored(): boolean {
    return this.unstored.size > 0;
  }

  /** Gives the id that a save can point to. The text is stored when one does. */
  offer(text: string): string {
    const id = recordingId(text);
    this.unstored.set(id, text);
    return id;
  }

  get(id: string): string | null {
    try {
      return this.unstored.get(id) ?? this.storage().getItem(KEY_PREFIX + id);
    } catch {
      return null;
    }
  }

  /** In characters; 0 for one that is not here. */
  lengthOf(id: string): number {
    const length = this.lengths.get(id) ?? this.get(id)?.length ?? 0;
    if (length > 0) this.lengths.set(id, length);
    return length;
  }

  /** Notes the recordings that a stored save points to. */
  track(ids: readonly string[]): void {
    for (const id of ids) this.tracked.add(id);
  }

  /** Drops from memory those that were offered and are not wanted. */
  keepInMemory(wanted: readonly string[]): void {
    const ids = new Set(wanted);
    for (const id of this.unstored.keys()) if (!ids.has(id)) this.unstored.delete(id);
  }

  /** Stores each of the wanted ones, in order, that the budget still has room for, and removes the rest. */
  write(wanted: readonly string[]): void {
    const storage = this.storage();
    const kept = new Set(fitInto(RECORDINGS_BUDGET, wanted, (id) => this.lengthOf(id)));
    for (const id of this.tracked) {
      if (kept.has(id)) continue;
      storage.removeItem(KEY_PREFIX + id);
      this.lengths.delete(id);
    }
    this.tracked = kept;
    for (const id of kept) {
      if (this.unstored.has(id)) storage.setItem(KEY_PREFIX + id, this.unstored.get(id)!);
      this.unstored.delete(id);
    }
  }
}

/** The ids whose recordings fit into `room`, in order. One that is too long takes no room from those after it. */
export function fitInto(room: number, ids: readonly string[], lengthOf: (id: string) => number): string[] {
  return ids.filter((id) => {
    const length = lengthOf(id);
    if (length > room) return false;
    room -= length;
    return true;
  });
}
