import { GAME_IDS, type GameId } from "../simulation/setup";
import { totalsOf } from "./records";
import type { Save } from "./save";

export const MISSION_REWARD = 10;
/** Each round of a series asks for half as much again as the first, up to this many times. */
const HARDEST = 3;

type Task = readonly [words: string, key: string, amount: number];

/** One mission of each is open at a time. None has to be waited for. */
const SERIES: Record<GameId | "both", readonly Task[]> = {
  stack: [
    ["Land on # blocks", "blocks", 20],
    ["Land # perfects", "perfects", 14],
    ["Land on # narrow blocks", "narrow", 4],
    ["Earn # boosts", "boosts", 2],
    ["Land on # golden blocks", "golden", 2],
  ],
  climb: [
    ["Go up # metres", "height", 120],
    ["Beat # monsters", "monsters", 4],
    ["Bounce on # platforms", "platforms", 80],
    ["Take # flights", "flights", 2],
  ],
  both: [
    ["Play # runs", "runs", 4],
    ["Catch # fish", "fish", 10],
  ],
};

export interface Mission {
  series: GameId | "both";
  task: string;
  progress: number;
  target: number;
}

function taskOf(save: Save, series: GameId | "both", done: number): { task: string; target: number; total: number } {
  const tasks = SERIES[series];
  const [words, key, amount] = tasks[done % tasks.length]!;
  const target = amount * Math.min(HARDEST, 1 + Math.floor(done / tasks.length) / 2);
  const modes: readonly GameId[] = series === "both" ? GAME_IDS : [series];
  const total = modes.reduce<number>((sum, mode) => sum + (totalsOf(save, mode)[key] ?? 0), 0);
  return { task: words.replace("#", String(target)), target, total };
}

export function missionsOf(save: Save): Mission[] {
  return (Object.keys(SERIES) as Mission["series"][]).map((series) => {
    const { task, target, total } = taskOf(save, series, save.missions[series]?.done ?? 0);
    return { series, task, target, progress: Math.max(0, total - (save.missions[series]?.start ?? total)) };
  });
}

/** The save's missions, with any that has not begun begun, and any that is done followed by the next. */
export function renewMissions(save: Save): Save["missions"] {
  const entries = missionsOf(save).map(({ series, progress, target }) => {
    const present = save.missions[series];
    const done = (present?.done ?? 0) + Number(progress >= target);
    return [series, done === present?.done ? present : { done, start: taskOf(save, series, done).total }];
  });
  return Object.fromEntries(entries);
}
