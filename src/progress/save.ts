import * as v from "valibot";
import { randomId } from "../activity/random-id";
import { MAX_NAME_LENGTH } from "../recording/recording";
import { GAME_IDS, type GameId } from "../games/list";
import { MAX_SEED_LENGTH } from "../simulation/setup";

// The save's schema. docs/formats.md describes it.
// Objects are loose, and fields have defaults: a later release can add fields without a new version,
// and an earlier one that still runs in another tab keeps them.

export const SAVE_VERSION = 2;
export const QUALITIES = ["auto", "high", "low"] as const;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const word = v.pipe(v.string(), v.maxLength(40));
export const date = v.pipe(count, v.maxValue(8.64e15));
export const day = v.pipe(v.string(), v.isoDate());
export const counts = v.record(word, count);
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export function perGame<Schema extends v.GenericSchema>(
  schema: Schema,
  empty: () => v.InferInput<Schema>,
): v.GenericSchema<unknown, Record<GameId, v.InferOutput<Schema>>> {
  const entries = Object.fromEntries(GAME_IDS.map((mode) => [mode, v.optional(schema, empty)]));
  return v.optional(v.looseObject(entries), {}) as never;
}

const SettingsSchema = v.looseObject({
  effects: v.optional(percent, 80),
  music: v.optional(percent, 50),
  muted: v.optional(v.boolean(), false),
  vibration: v.optional(v.boolean(), true),
  motion: v.optional(v.picklist(["system", "full", "reduced"]), "system"),
  fit: v.optional(v.picklist(["fill", "centre", "stretch"]), "fill"),
  quality: v.optional(v.picklist(QUALITIES), "auto"),
  meter: v.optional(v.boolean(), false),
  tilt: v.optional(v.boolean(), false),
  sensitivity: v.optional(percent, 50),
  /** By action: see src/input/keys.ts. */
  keys: v.optional(v.record(word, v.object({ code: word, label: word })), {}),
  theme: v.optional(word, "glacier"),
  /** An item of the wardrobe, or "" for none. */
  outfit: v.optional(word, ""),
  character: v.optional(word, "penguin"),
  name: v.optional(name, ""),
  /** The player has been asked for a name, and may have chosen to give none. */
  askedName: v.optional(v.boolean(), false),
  /** The name on the server's boards; "" until the player has chosen to post. */
  boardName: v.optional(name, ""),
  /** The player has been told that this browser may erase the save. */
  offeredCopy: v.optional(v.boolean(), false),
});

const EntrySchema = v.looseObject({
  /** Two entries with one id are the same run, at two moments. */
  id: word,
  score: count,
  ticks: v.optional(count, 0),
  /** In milliseconds since 1970: when the run began, or when a friend's arrived. */
  date,
  /** The id of its recording, or "" if it has none. */
  recording: v.optional(word, ""),
});

const RecordsSchema = v.looseObject({
  best: v.optional(count, 0),
  /** The best runs, best first. */
  runs: v.optional(v.array(EntrySchema), []),
  /** The most of each count in any one run. */
  peaks: v.optional(counts, {}),
  /** The best run of each daily challenge, by its UTC date. */
  dailies: v.optional(v.record(day, EntrySchema), {}),
});

export const friendFields = {
  mode: v.picklist(GAME_IDS),
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  name,
};
const SharedRunSchema = v.looseObject({ ...EntrySchema.entries, ...friendFields, ruleset: count });

const RulesetRecordsSchema = perGame(RecordsSchema, () => ({}));
const DeviceTotalsSchema = perGame(counts, () => ({}));

/** The fields that every version has had. */
export const commonFields = {
  /** Blocks landed with the hint showing. */
  taught: v.optional(count, 0),
  settings: v.optional(SettingsSchema, {}),
};

export const SaveSchema = v.looseObject({
  version: v.optional(v.literal(SAVE_VERSION), SAVE_VERSION),
  /** The key of `totals` that this browser counts under. */
  device: v.optional(word, () => randomId()),
  ...commonFields,
  /** By ruleset, and then by game. */
  records: v.optional(v.record(v.pipe(word, v.digits()), RulesetRecordsSchema), {}),
  /** The sums of all runs' counts, by device and then by game. Each device only ever raises its own. */
  totals: v.optional(v.record(word, DeviceTotalsSchema), {}),
  /** Runs that came by link, newest first. */
  friends: v.optional(v.array(SharedRunSchema), []),
  /** The player's own best on each course that they have raced a friend on or sent to one, newest first. */
  ownBests: v.optional(v.array(SharedRunSchema), []),
  /** By the id of a level, as the bits of `STARS`. */
  stars: v.optional(counts, {}),
  /** Those that have been bought. */
  characters: v.optional(v.array(word), []),
  /** For each series of missions, how many are done, and what the present one's count stood at when it began. */
  missions: v.optional(v.record(word, v.looseObject({ done: count, start: count })), {}),
  /** Secrets that own a name and rows on a server, each with the date it was made. */
  secrets: v.optional(v.record(word, date), {}),
  /** The editor's levels, each as the text of its file. One that was deleted has none. */
  drafts: v.optional(v.record(word, v.looseObject({ date, text: v.string() })), {}),
});

export type Save = v.InferOutput<typeof SaveSchema>;
export type Settings = Save["settings"];
export type Counts = Record<string, number>;
export type Entry = v.InferOutput<typeof EntrySchema>;
export type Records = v.InferOutput<typeof RecordsSchema>;
export type SharedRun = v.InferOutput<typeof SharedRunSchema>;

/** A save that holds only these parts. */
export function createSave(parts: v.InferInput<typeof SaveSchema> = {}): Save {
  return v.parse(SaveSchema, parts);
}

export function emptyRecords(): Records {
  return v.parse(RecordsSchema, {});
}
