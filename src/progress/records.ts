import type { GameId } from "../games/list";
import { sum } from "./counts";
import { emptyRecords, type Counts, type Entry, type Records, type Save } from "./save";
import type { Assist } from "../simulation/assist";

// Questions that can be asked of a save.

const NO_RECORDS = emptyRecords();
const RECENT_DAILIES = 30;

/** The key of a game's records in the save. A run with any assist goes into records of its own. */
export function recordsKey(mode: string, assist: Assist | boolean | undefined): string {
  return assist ? `${mode}+assist` : mode;
}

export function gameOfRecords(key: string): string {
  return key.split("+")[0]!;
}

/** `key` is a `recordsKey`. That of runs with no assist is the game's id. */
export function recordsOf(save: Save, key: string, ruleset: number): Records {
  return save.records[ruleset]?.[key] ?? NO_RECORDS;
}

/** A game's records under each ruleset, newest first. */
export function recordsByRuleset(save: Save, key: string): [ruleset: number, records: Records][] {
  return Object.keys(save.records)
    .map(Number)
    .reverse()
    .map((ruleset) => [ruleset, recordsOf(save, key, ruleset)]);
}

/** A game's records under every ruleset, with and without assist. */
export function allRecordsOf(save: Save, mode: GameId): Records[] {
  return [false, true].flatMap((assist) => recordsByRuleset(save, recordsKey(mode, assist)).map(([, each]) => each));
}

/** Over all devices and rulesets. */
export function totalsOf(save: Save, mode: GameId): Counts {
  return Object.values(save.totals).reduce<Counts>((total, games) => sum(total, games[mode] ?? {}), {});
}

function daysOf({ dailies }: Records): string[] {
  return Object.keys(dailies).sort().reverse();
}

/** Newest first. */
export function dailiesOf(records: Records): (Entry & { day: string })[] {
  return daysOf(records).map((day) => ({ ...records.dailies[day]!, day }));
}

/**
 * The ids of the recordings that a save points to, from the one most worth keeping to the least. Those of a game that
 * this build does not have are among them.
 */
export function recordingsIn(save: Save): string[] {
  const all = Object.values(save.records)
    .reverse()
    .flatMap((games) => Object.values(games));
  const dailies = all.map((records) => daysOf(records).map((day) => records.dailies[day]!));
  const lists = [
    ...all.map(({ runs }) => runs),
    ...dailies.map((runs) => runs.slice(0, RECENT_DAILIES)),
    save.ownBests,
    save.friends,
    ...dailies.map((runs) => runs.slice(RECENT_DAILIES)),
  ];
  const ids = new Set<string>();
  for (const runs of lists) for (const { recording } of runs) if (recording) ids.add(recording);
  return [...ids];
}
