/** In `sessionStorage`: the room that this tab is in. */
export const SEAT_KEY = "icejump.room";
/** In `localStorage`: the runs that wait to be posted. */
export const OUTBOX_KEY = "icejump.outbox";

/** Whether an earlier page has left something for the online code to go on with. */
export function hasOnlineWork(): boolean {
  try {
    return SEAT_KEY in sessionStorage || OUTBOX_KEY in localStorage;
  } catch {
    return false;
  }
}
