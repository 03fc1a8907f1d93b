import { GAME_IDS, type GameId } from "../games/list";
import { progressWords } from "../words/progress";
import { totalOf } from "./counts";
import type { MissionTask, Rewards } from "./rewards";
import type { Save } from "./save";

export const MISSION_REWARD = 10;
/** Each round of a series asks for half as much again as the first, up to this many times as much. */
const HARDEST = 3;

const SHARED_TASKS: readonly MissionTask[] = [
  { count: "runs", amount: 4, describe: (amount) => progressWords.missions.runs(amount) },
  { count: "fish", amount: 10, describe: (amount) => progressWords.missions.fish(amount) },
];

/** Each game that has missions has a series of them, and one more series counts runs of all games. */
export type Series = GameId | "all";

/** The one that is open in its series. */
export interface Mission {
  series: Series;
  /** Its place in the series, from 0. */
  number: number;
  /** The count of the tally that it asks for. */
  count: string;
  task: string;
  /** An import can bring it to `target`. The mission is then paid with the next run that counts for its series. */
  progress: number;
  target: number;
}

export function countsFor(series: Series, mode: GameId): boolean {
  return series === mode || series === "all";
}

export function missionsOf(save: Save, rewards: Rewards): Mission[] {
  return [...GAME_IDS, "all" as const].flatMap((series) => {
    const tasks = series === "all" ? SHARED_TASKS : rewards[series].missions;
    if (tasks.length === 0) return [];
    const { number = 0, progress = {} } = save.missions[series] ?? {};
    const { describe, count, amount } = tasks[number % tasks.length]!;
    const target = Math.ceil(amount * Math.min(HARDEST, 1 + Math.floor(number / tasks.length) / 2));
    return { series, number, count, task: describe(target), target, progress: Math.min(target, totalOf(progress)) };
  });
}
