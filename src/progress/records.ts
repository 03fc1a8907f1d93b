import { GAME_IDS, type GameId } from "../games/list";
import { sum } from "./merge";
import { emptyRecords, type Counts, type Entry, type Records, type Save } from "./save";

// Questions that can be asked of a save.

const NO_RECORDS = emptyRecords();
const RECENT_DAILIES = 30;

export function recordsOf(save: Save, mode: GameId, ruleset: number): Records {
  return save.records[ruleset]?.[mode] ?? NO_RECORDS;
}

/** A game's records under each ruleset, newest first. */
export function recordsByRuleset(save: Save, mode: GameId): [ruleset: number, records: Records][] {
  return Object.entries(save.records)
    .map(([ruleset, games]): [number, Records] => [Number(ruleset), games[mode]])
    .reverse();
}

/** Over all devices and rulesets. */
export function totalsOf(save: Save, mode: GameId): Counts {
  return Object.values(save.totals).reduce((total, device) => sum(total, device[mode]), {});
}

/** Newest first. */
export function dailiesOf({ dailies }: Records): (Entry & { day: string })[] {
  return Object.keys(dailies)
    .sort()
    .reverse()
    .map((day) => ({ ...dailies[day]!, day }));
}

/** The ids of the recordings that a save points to, from the one most worth keeping to the least. */
export function recordingsIn(save: Save): string[] {
  const all = GAME_IDS.flatMap((mode) => recordsByRuleset(save, mode).map(([, records]) => records));
  const dailies = all.map(dailiesOf);
  const entries = [
    ...all.flatMap(({ runs }) => runs),
    ...dailies.flatMap((days) => days.slice(0, RECENT_DAILIES)),
    ...save.ownBests,
    ...save.friends,
    ...dailies.flatMap((days) => days.slice(RECENT_DAILIES)),
  ];
  return [...new Set(entries.map(({ recording }) => recording))].filter((id) => id !== "");
}
