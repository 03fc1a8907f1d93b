import { dailySeed } from "../simulation/daily";
import { dayOf } from "../simulation/days";

/** The date by the player's own calendar, such as "2027-01-02". The daily challenge goes by it. */
export function localDay(time: number = Date.now()): string {
  return dayOf(time - new Date(time).getTimezoneOffset() * 60_000);
}

/** The date of the daily challenge that has this seed. Null for any other seed. */
export function dayOfSeed(seed: string): string | null {
  const day = seed.slice(-"2027-01-02".length);
  const time = Date.parse(day);
  return !Number.isNaN(time) && dailySeed(dayOf(time)) === seed ? day : null;
}
