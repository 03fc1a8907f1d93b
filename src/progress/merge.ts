import { GAME_IDS, type GameId } from "../games/list";
import type { Counts, Entry, Records, Save, SharedRun } from "./save";
import { isOn } from "./shared-runs";

// Every change to a save is a merge. It never lowers anything, and merging the same thing twice adds nothing,
// so tabs, imports and a full storage can meet in any order.

const BEST_RUNS_KEPT = 10;
const SHARED_RUNS_KEPT = 30;

/** All that either save holds. The device, the settings and any unknown fields are the first one's. */
export function merge(save: Save, other: Save): Save {
  const friends = latest([...other.friends, ...save.friends]).slice(0, SHARED_RUNS_KEPT);
  return {
    ...save,
    taught: Math.max(save.taught, other.taught),
    records: mergeByKey(save.records, other.records, (a, b) => mergeByGame(a, b, mergeRecords)),
    totals: mergeByKey(save.totals, other.totals, (a, b) => mergeByGame(a, b, highest)),
    stars: mergeByKey(save.stars, other.stars, (a, b) => (a | b) & 0xff),
    characters: [...new Set([...save.characters, ...other.characters])].sort(),
    missions: mergeByKey(save.missions, other.missions, (a, b) =>
      (a.done - b.done || b.start - a.start) >= 0 ? a : b,
    ),
    drafts: mergeByKey(save.drafts, other.drafts, (a, b) =>
      (a.date - b.date || Number(a.text >= b.text) - 0.5) > 0 ? a : b,
    ),
    secrets: mergeByKey(save.secrets, other.secrets, Math.min),
    friends,
    ownBests: latest([...other.ownBests, ...save.ownBests]).filter(
      (run, i) => i < SHARED_RUNS_KEPT || friends.some(isOn(run)),
    ),
  };
}

export function sum(a: Counts, b: Counts): Counts {
  return mergeByKey<number>(a, b, (x, y) => Math.min(Number.MAX_SAFE_INTEGER, x + y), 0);
}

function highest(a: Counts, b: Counts): Counts {
  return mergeByKey(a, b, Math.max);
}

function mergeRecords(a: Records, b: Records): Records {
  const runs = distinct([...a.runs, ...b.runs])
    .sort(byScore)
    .slice(0, BEST_RUNS_KEPT);
  const dailies = mergeByKey(a.dailies, b.dailies, (x, y) => distinct([x, y]).sort(byScore)[0]!);
  const best = [...runs, ...Object.values(dailies)].reduce(
    (most, { score }) => Math.max(most, score),
    Math.max(a.best, b.best),
  );
  return { ...a, best, runs, peaks: highest(a.peaks, b.peaks), dailies };
}

/** Of equal scores, the one that was set first ranks higher. */
function byScore(a: Entry, b: Entry): number {
  return b.score - a.score || a.date - b.date || Number(a.id > b.id) - Number(a.id < b.id);
}

/** The latest moment of each run. */
function distinct<Run extends Entry>(entries: readonly Run[]): Run[] {
  const byId = new Map<string, Run>();
  for (const entry of entries) {
    const kept = byId.get(entry.id);
    if (!kept || isLater(entry, kept)) byId.set(entry.id, entry);
  }
  return [...byId.values()];
}

function isLater(a: Entry, b: Entry): boolean {
  return (
    (a.score - b.score || Number(!!a.recording) - Number(!!b.recording) || a.ticks - b.ticks || a.date - b.date) > 0
  );
}

/** A date from a clock that was ahead counts as now, or such runs would keep every later one out. */
function latest(runs: readonly SharedRun[]): SharedRun[] {
  const now = Date.now();
  return distinct(runs.map((run) => ({ ...run, date: Math.min(run.date, now) }))).sort((a, b) => b.date - a.date);
}

/** A value that only one side has is combined with `absent`, or else with itself. */
function mergeByKey<Value>(
  a: Record<string, Value>,
  b: Record<string, Value>,
  combine: (a: Value, b: Value) => Value,
  absent?: Value,
): Record<string, Value> {
  // Maps, because a key may be "toString".
  const [first, second] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return Object.fromEntries(
    Array.from(new Map([...first, ...second]), ([key, either]) => [
      key,
      combine(first.get(key) ?? absent ?? either, second.get(key) ?? absent ?? either),
    ]),
  );
}

function mergeByGame<Value>(
  a: Record<GameId, Value>,
  b: Record<GameId, Value>,
  combine: (a: Value, b: Value) => Value,
): Record<GameId, Value> {
  return { ...a, ...Object.fromEntries(GAME_IDS.map((mode) => [mode, combine(a[mode], b[mode])])) };
}
