import type { Store } from "./store";

/** In characters. Received levels leave this much of the browser's storage free, for records and drafts. */
const RESERVE = 200_000;
const KEY = "icejump.reserve";

/** Whether received levels of this length can be stored. Where the storage is blocked, they only take memory. */
export function hasRoomToReceive({ storage }: Store, length: number): boolean {
  let isReadable = false;
  try {
    storage().getItem(KEY);
    isReadable = true;
    storage().setItem(KEY, " ".repeat(RESERVE + length));
    storage().removeItem(KEY);
    return true;
  } catch {
    return !isReadable;
  }
}
