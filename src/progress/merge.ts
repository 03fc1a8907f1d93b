import { highest, mergeByKey } from "./counts";
import type { Entry, Records, Save, SharedRun } from "./save";
import { byEntryRank, isOn } from "./shared-runs";

// Every change to a save is a merge. It never lowers anything, and merging the same thing twice adds nothing,
// so tabs, imports and a full storage can meet in any order.

const BEST_RUNS_KEPT = 10;
const SHARED_RUNS_KEPT = 30;
/** In characters. Each received level counts as at least `least`, so the shelf holds a hundred. */
export const RECEIVED_ROOM = { all: 300_000, least: 3000, removed: 100 };

/** All that either save holds. The device, the settings and any unknown fields are the first one's. */
export function merge(a: Save, b: Save): Save {
  const friends = newestFirst([...b.friends, ...a.friends]).slice(0, SHARED_RUNS_KEPT);
  return {
    ...a,
    taught: Math.max(a.taught, b.taught),
    records: mergeByKey(a.records, b.records, (x, y) => mergeByKey(x, y, mergeRecords)),
    days: mergeByKey(a.days, b.days, highest),
    totals: mergeByKey(a.totals, b.totals, (x, y) => mergeByKey(x, y, highest)),
    fish: {
      ...a.fish,
      earned: highest(a.fish.earned, b.fish.earned),
      earnedAtPurchase: highest(a.fish.earnedAtPurchase, b.fish.earnedAtPurchase),
      forgiven: Math.max(a.fish.forgiven, b.fish.forgiven),
    },
    missions: mergeByKey(a.missions, b.missions, (x, y) => {
      if (x.number === y.number) return { ...x, progress: highest(x.progress, y.progress) };
      return x.number > y.number ? x : y;
    }),
    stars: mergeByKey(a.stars, b.stars, (x, y) => (x | y) & 0xff),
    met: union(a.met, b.met),
    zones: mergeByKey(a.zones, b.zones, (x, y) => (x | y) & 0xffff),
    characters: union(a.characters, b.characters),
    friends,
    ownBests: newestFirst([...b.ownBests, ...a.ownBests]).filter(
      (run, i) => i < SHARED_RUNS_KEPT || friends.some(isOn(run)),
    ),
    sent: union(a.sent, b.sent),
    secrets: mergeByKey(a.secrets, b.secrets, Math.min),
    ...mergeDrafts(a, b),
    received: mergeReceived(a.received, b.received),
  };
}

function union(a: string[], b: string[]): string[] {
  return b.length === 0 ? a : [...new Set([...a, ...b])].sort();
}

function mergeRecords(a: Records, b: Records): Records {
  const runs = distinct([...a.runs, ...b.runs])
    .sort(byPlace)
    .slice(0, BEST_RUNS_KEPT);
  return {
    ...a,
    best: Math.max(a.best, b.best, runs[0]?.score ?? 0),
    runs,
    peaks: highest(a.peaks, b.peaks),
    dailies: mergeByKey(a.dailies, b.dailies, (x, y) => (x === y ? x : distinct([x, y]).sort(byPlace)[0]!)),
  };
}

/** Of two runs that rank the same, the earlier comes first. */
function byPlace(a: Entry, b: Entry): number {
  return byEntryRank(a, b) || a.date - b.date || Number(a.id > b.id) - Number(a.id < b.id);
}

/** One entry for each id: the one that got furthest. */
function distinct<Run extends Entry>(entries: readonly Run[]): Run[] {
  const byId = new Map<string, Run>();
  for (const entry of entries) {
    const kept = byId.get(entry.id);
    if (!kept || isFurther(entry, kept)) byId.set(entry.id, entry);
  }
  return [...byId.values()];
}

function isFurther(a: Entry, b: Entry): boolean {
  return (
    (byEntryRank(b, a) || Number(!!a.recording) - Number(!!b.recording) || a.ticks - b.ticks || a.date - b.date) > 0
  );
}

/** A date from a clock that was ahead counts as now, or such runs would keep every later one out. */
function newestFirst(runs: readonly SharedRun[]): SharedRun[] {
  const now = Date.now();
  return distinct(runs.map((run) => ({ ...run, date: Math.min(run.date, now) }))).sort((a, b) => b.date - a.date);
}

/** Keeps the latest to have come that there is room for. */
function mergeReceived(a: Save["received"], b: Save["received"]): Save["received"] {
  const all = mergeByKey(a, b, (x, y) => ({
    ...(y.date < x.date ? { ...y, ...x } : { ...x, ...y }),
    stars: x.stars | y.stars,
  }));
  if (all === a) return a;
  let room = RECEIVED_ROOM.all;
  return Object.fromEntries(
    Object.entries(all)
      .sort(([, x], [, y]) => y.date - x.date)
      .filter(
        ([, { text }]) => (room -= text ? Math.max(text.length, RECEIVED_ROOM.least) : RECEIVED_ROOM.removed) >= 0,
      ),
  );
}

/** Keeps the latest version under each key, unless that very version, or a later one, has been removed. */
function mergeDrafts(a: Save, b: Save): Pick<Save, "drafts" | "removedDrafts"> {
  const drafts = mergeByKey(a.drafts, b.drafts, (x, y) => (y.date > x.date ? y : x));
  const removedDrafts = highest(a.removedDrafts, b.removedDrafts);
  if (drafts === a.drafts && removedDrafts === a.removedDrafts) return { drafts, removedDrafts };

  // A draft from version 2 has the key "id.device", so two devices may hold one version of it under two keys.
  const versionOf = (key: string, date: number): string => `${key.split(".")[0]} ${date}`;
  const known = new Set(Object.entries(removedDrafts).map(([key, date]) => versionOf(key, date)));
  const merged = { drafts: {} as Save["drafts"], removedDrafts: { ...removedDrafts } };
  for (const key of Object.keys(drafts).sort()) {
    const draft = drafts[key]!;
    if (draft.date <= (removedDrafts[key] ?? -1)) continue;
    const version = versionOf(key, draft.date);
    // The second copy goes, and a note that it was there keeps out the earlier versions under its key.
    if (known.has(version)) merged.removedDrafts[key] = Math.max(0, draft.date - 1);
    else merged.drafts[key] = draft;
    known.add(version);
  }
  return merged;
}
