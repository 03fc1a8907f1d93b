import * as v from "valibot";
import { count, counts, date, day, friendFields, word, type Entry } from "./save";
import { VERSION_1_COUNTER } from "./save-2";

export const VERSION_1_GAMES = ["stack", "climb"];

const EntrySchema = v.looseObject({ score: count, date, tape: v.optional(word, "") });

/** The fields that version 2 has too are checked there. */
export const Save1Schema = v.looseObject({
  version: v.optional(v.literal(1)),
  best: v.optional(counts, {}),
  runs: v.optional(v.record(word, v.array(EntrySchema)), {}),
  totals: v.optional(v.record(word, counts), {}),
  peaks: v.optional(v.record(word, counts), {}),
  daily: v.optional(v.record(word, v.nullable(v.looseObject({ ...EntrySchema.entries, day }))), {}),
  friends: v.optional(v.array(v.looseObject({ ...EntrySchema.entries, ...friendFields })), []),
});

/** The date is what told one run from another. */
function migrateEntry({ score, date, tape }: v.InferOutput<typeof EntrySchema>): Entry {
  return { id: String(date), score, ticks: 0, date, recording: tape };
}

/** Gives a save of version 2. All that version 1 holds was played under ruleset 1. */
export function migrateSave1(old: v.InferOutput<typeof Save1Schema>): object {
  const { taught, settings, best, runs, totals, peaks, daily, friends } = old;
  const records = VERSION_1_GAMES.map((mode) => [
    mode,
    {
      best: best[mode],
      runs: runs[mode]?.map(migrateEntry),
      peaks: peaks[mode],
      dailies: daily[mode] ? { [daily[mode].day]: migrateEntry(daily[mode]) } : {},
    },
  ]);
  return {
    taught,
    settings,
    records: { 1: Object.fromEntries(records) },
    totals: { [VERSION_1_COUNTER]: totals },
    friends: friends.map(({ mode, seed, name, ...entry }) => ({
      ...migrateEntry(entry),
      ...(entry.tape && { id: entry.tape }),
      mode,
      seed,
      name,
      ruleset: 1,
    })),
  };
}
