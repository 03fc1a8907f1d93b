import * as v from "valibot";
import { KeySchema } from "../online/protocol";
import { SEAT_KEY } from "./storage-keys";

const SeatSchema = v.object({ code: v.string(), tab: KeySchema, name: v.string(), isScreen: v.boolean() });

/** What a tab needs to take its seat again after a reload. */
export type RememberedSeat = v.InferOutput<typeof SeatSchema>;

export function recallSeat(): RememberedSeat | null {
  try {
    return v.parse(v.pipe(v.string(), v.parseJson(), SeatSchema), sessionStorage.getItem(SEAT_KEY));
  } catch {
    return null;
  }
}

/** Pass null to forget the seat. */
export function rememberSeat(seat: RememberedSeat | null): void {
  try {
    if (seat) sessionStorage.setItem(SEAT_KEY, JSON.stringify(seat));
    else sessionStorage.removeItem(SEAT_KEY);
  } catch {
    // Where storage is blocked, a reload asks to join again.
  }
}
