import { dayOf } from "../simulation/days";

/** The date by the player's own calendar, such as "2027-01-02". The daily challenge goes by it. */
export function localDay(time: number = Date.now()): string {
  return dayOf(time - new Date(time).getTimezoneOffset() * 60_000);
}
