import { addDays } from "../simulation/days";
import type { Records } from "./save";

/** Days in a row with a daily run, up to today. It is not broken until today has gone by. */
export function streakOf({ dailies }: Records, today: string): number {
  const last = dailies[today] ? today : addDays(today, -1);
  let streak = 0;
  while (dailies[addDays(last, -streak)]) streak++;
  return streak;
}
