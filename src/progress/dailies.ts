import type { GameId } from "../games/list";
import { addDays } from "../simulation/days";
import type { Save } from "./save";

/** Days in a row with a daily run, under any ruleset, up to today. It is not broken until today has gone by. */
export function streakOf(save: Save, mode: GameId, today: string): number {
  const days = save.days[mode] ?? {};
  let streak = days[today] ?? 0;
  for (let day = addDays(today, -1); day in days; day = addDays(day, -1)) streak += days[day]!;
  return streak;
}
