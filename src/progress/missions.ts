import { GAME_IDS, type GameId } from "../games/list";
import { totalsOf } from "./records";
import type { MissionTask, Rewards } from "./rewards";
import type { Save } from "./save";

export const MISSION_REWARD = 10;
/** Each round of a series asks for half as much again as the first, up to this many times. */
const HARDEST = 3;

/** These count in every game. */
const SHARED_TASKS: readonly MissionTask[] = [
  { count: "runs", amount: 4, describe: (amount) => `Play ${amount} runs` },
  { count: "fish", amount: 10, describe: (amount) => `Catch ${amount} fish` },
];

export interface Mission {
  series: GameId | "both";
  task: string;
  progress: number;
  target: number;
}

function taskOf(
  save: Save,
  rewards: Rewards,
  series: GameId | "both",
  done: number,
): { task: string; target: number; total: number } {
  const tasks = series === "both" ? SHARED_TASKS : rewards[series].missions;
  const { describe, count, amount } = tasks[done % tasks.length]!;
  const target = amount * Math.min(HARDEST, 1 + Math.floor(done / tasks.length) / 2);
  const modes: readonly GameId[] = series === "both" ? GAME_IDS : [series];
  const total = modes.reduce<number>((sum, mode) => sum + (totalsOf(save, mode)[count] ?? 0), 0);
  return { task: describe(target), target, total };
}

export function missionsOf(save: Save, rewards: Rewards): Mission[] {
  return [...GAME_IDS.filter((id) => rewards[id].missions.length > 0), "both" as const].map((series) => {
    const { task, target, total } = taskOf(save, rewards, series, save.missions[series]?.done ?? 0);
    return { series, task, target, progress: Math.max(0, total - (save.missions[series]?.start ?? total)) };
  });
}

/** The save's missions, with any that has not begun begun, and any that is done followed by the next. */
export function renewMissions(save: Save, rewards: Rewards): Save["missions"] {
  const entries = missionsOf(save, rewards).map(({ series, progress, target }) => {
    const present = save.missions[series];
    const done = (present?.done ?? 0) + Number(progress >= target);
    return [series, done === present?.done ? present : { done, start: taskOf(save, rewards, series, done).total }];
  });
  return Object.fromEntries(entries);
}
