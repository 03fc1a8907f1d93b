import type { GameId } from "../games/list";
import { countStars } from "../simulation/level";
import { sum } from "./counts";
import { countsFor, MISSION_REWARD, missionsOf, type Mission, type Series } from "./missions";
import type { Rewards } from "./rewards";
import type { Counts, Save } from "./save";

const STAR_REWARD = 2;

/** A run, or the stretch of it since it was last stored. */
export interface Play {
  mode: GameId;
  counts: Counts;
  /** By level, as in the save. */
  stars: Counts;
  /**
   * The series in which this run has finished a mission already. It counts no further there, so it pays the same
   * whether it is stored once or at every pause.
   */
  finishedSeries: readonly Series[];
}

/** What some play adds to a counter. */
export interface Earnings {
  mode: GameId;
  counts: Counts;
  fish: number;
  /** The missions that it brings nearer. Each rises by its own count in `counts`. */
  advanced: Mission[];
  finished: Mission[];
}

export function earningsOf(save: Save, rewards: Rewards, { mode, counts, stars, finishedSeries }: Play): Earnings {
  const open = missionsOf(save, rewards).filter(
    ({ series }) => countsFor(series, mode) && !finishedSeries.includes(series),
  );
  const finished = open.filter(({ count, progress, target }) => progress + (counts[count] ?? 0) >= target);
  const advanced = open.filter((mission) => counts[mission.count] && !finished.includes(mission));
  let fish = (counts.fish ?? 0) + MISSION_REWARD * finished.length;
  for (const [level, won] of Object.entries(stars)) fish += STAR_REWARD * countStars(won & ~(save.stars[level] ?? 0));
  return { mode, counts, fish, advanced, finished };
}

/** The save with the earnings added under a counter. */
export function credit(save: Save, counter: string, { mode, counts, fish, advanced, finished }: Earnings): Save {
  const missions = { ...save.missions };
  for (const { series, number, count } of advanced)
    missions[series] = { number, progress: sum(missions[series]?.progress ?? {}, { [counter]: counts[count]! }) };
  for (const { series, number } of finished) missions[series] = { number: number + 1, progress: {} };
  const games = save.totals[counter];
  return {
    ...save,
    totals: { ...save.totals, [counter]: { ...games, [mode]: sum(games?.[mode] ?? {}, counts) } },
    fish: { ...save.fish, earned: sum(save.fish.earned, { [counter]: fish }) },
    missions,
  };
}
