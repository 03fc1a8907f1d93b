import * as v from "valibot";
import { GAME_IDS, type GameId } from "../games/list";
import {
  commonFields,
  count,
  counts,
  createSave,
  date,
  day,
  friendFields,
  perGame,
  SAVE_VERSION,
  word,
  type Entry,
  type Save,
} from "./save";

/** Version 1 did not say which device had counted what, so its totals are one count that all devices share. */
const SHARED_DEVICE = "version 1";

const EntrySchema = v.looseObject({ score: count, date, tape: v.optional(word, "") });

export const Save1Schema = v.looseObject({
  version: v.optional(v.literal(1)),
  ...commonFields,
  best: perGame(count, () => 0),
  runs: perGame(v.array(EntrySchema), () => []),
  totals: perGame(counts, () => ({})),
  peaks: perGame(counts, () => ({})),
  daily: perGame(v.nullable(v.looseObject({ ...EntrySchema.entries, day })), () => null),
  friends: v.optional(v.array(v.looseObject({ ...EntrySchema.entries, ...friendFields })), []),
});

/** The date is what told one run from another. */
function migrateEntry({ score, date, tape }: v.InferOutput<typeof EntrySchema>): Entry {
  return { id: String(date), score, ticks: 0, date, recording: tape };
}

/** All that version 1 holds was played under ruleset 1. */
export function migrateSave1(old: v.InferOutput<typeof Save1Schema>): Save {
  const { taught, settings, best, runs, totals, peaks, daily, friends } = old;
  const records = (mode: GameId): object => ({
    best: best[mode],
    runs: runs[mode].map(migrateEntry),
    peaks: peaks[mode],
    dailies: daily[mode] ? { [daily[mode].day]: migrateEntry(daily[mode]) } : {},
  });
  return createSave({
    version: SAVE_VERSION,
    taught,
    settings,
    records: { 1: Object.fromEntries(GAME_IDS.map((mode) => [mode, records(mode)])) },
    totals: { [SHARED_DEVICE]: totals },
    friends: friends.map(({ mode, seed, name, ...entry }) => ({
      ...migrateEntry(entry),
      ...(entry.tape && { id: entry.tape }),
      mode,
      seed,
      name,
      ruleset: 1,
    })),
  });
}
