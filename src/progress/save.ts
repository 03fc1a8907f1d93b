import * as v from "valibot";
import { randomId } from "../activity/random-id";
import { MAX_NAME_UNITS } from "../recording/recording";
import { MAX_SEED_LENGTH } from "../simulation/setup";
import { MOST_ASSIST_SHIELDS, SLOWEST_ASSIST } from "../simulation/assist";

// The save's schema. docs/formats.md describes it.
// Objects are loose and fields have defaults, so a later release can add a field without a new version, and an
// earlier one that still runs in another tab keeps that field. For the same reason a game's id is any word.

export const SAVE_VERSION = 3;
export const QUALITIES = ["auto", "high", "low"] as const;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const word = v.pipe(v.string(), v.maxLength(100));
export const date = v.pipe(count, v.maxValue(8.64e15));
export const day = v.pipe(v.string(), v.isoDate());
export const counts = v.record(word, count);
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS));

const SettingsSchema = v.looseObject({
  effects: v.optional(percent, 80),
  music: v.optional(percent, 50),
  muted: v.optional(v.boolean(), false),
  vibration: v.optional(v.boolean(), true),
  motion: v.optional(v.picklist(["system", "full", "reduced"]), "system"),
  contrast: v.optional(v.picklist(["system", "normal", "high"]), "system"),
  largeText: v.optional(v.boolean(), false),
  fit: v.optional(v.picklist(["fill", "centre", "stretch"]), "fill"),
  quality: v.optional(v.picklist(QUALITIES), "auto"),
  /** These three are assist. */
  speed: v.optional(v.pipe(v.number(), v.minValue(SLOWEST_ASSIST), v.maxValue(1)), 1),
  shields: v.optional(v.pipe(count, v.maxValue(MOST_ASSIST_SHIELDS)), 0),
  ring: v.optional(v.boolean(), false),
  demonstrations: v.optional(v.boolean(), true),
  offeredAssist: v.optional(v.boolean(), false),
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
  /** "no" until the player has chosen to post under `name`, and then whether the server has that name yet. */
  nameOnBoards: v.optional(v.picklist(["no", "unsent", "sent"]), "no"),
  /** The player has been told that this browser may erase the save. */
  offeredCopy: v.optional(v.boolean(), false),
});

const EntrySchema = v.looseObject({
  /** Two entries with one id are the same run, at two moments. */
  id: word,
  score: count,
  /** It ranks runs of equal score. It is missing in a game that has none, and in runs from earlier versions. */
  perfects: v.optional(count),
  ticks: v.optional(count, 0),
  /** In milliseconds since 1970: when the run began, or when a friend's arrived. */
  date,
  /** The id of its recording, or "" if it has none. */
  recording: v.optional(word, ""),
  /** Only on a record that was stored in mid-run: the daily challenge that the run is of. */
  daily: v.optional(day),
});

const RecordsSchema = v.looseObject({
  best: v.optional(count, 0),
  /** The best runs, best first. */
  runs: v.optional(v.array(EntrySchema), []),
  /** The most of each count in any one run. */
  peaks: v.optional(counts, {}),
  /** The best run of each daily challenge, by the date in its seed. */
  dailies: v.optional(v.record(day, EntrySchema), {}),
});

export const friendFields = { mode: word, seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)), name };
const SharedRunSchema = v.looseObject({ ...EntrySchema.entries, ...friendFields, ruleset: count });

const ReceivedSchema = v.looseObject({
  /** When it last came, or was removed. */
  date,
  /** A recording, which holds the level and any run that came with it. It is "" once the level has been removed. */
  text: v.string(),
  stars: v.optional(count, 0),
  /** Its code, if it is a published level. */
  code: v.optional(word),
  difficulty: v.optional(count),
});

const FishSchema = v.looseObject({
  /** All that were caught or paid for stars and missions, by counter. */
  earned: v.optional(counts, {}),
  /** What `earned` held when a character was last bought. Fish that came later cannot have paid for it. */
  earnedAtPurchase: v.optional(counts, {}),
  /** The debt that had been forgiven by then. */
  forgiven: v.optional(count, 0),
});

const SeriesSchema = v.looseObject({
  /** Which mission of the series is open, from 0. */
  number: count,
  /** What has been done towards it, by counter. */
  progress: v.optional(counts, {}),
});

// A counter is the id under which one device, or one tab, counts what it earns. Only its owner raises those counts, so
// two copies of a count are merged by taking the higher, and the game shows the sum over all counters.

export const SaveSchema = v.looseObject({
  version: v.optional(v.literal(SAVE_VERSION), SAVE_VERSION),
  /** This browser's counter. */
  device: v.optional(word, () => randomId()),
  /** Blocks landed with the hint showing. */
  taught: v.optional(count, 0),
  /** The hazards that need no demonstration any more, each as its game's id, a space and its own. */
  met: v.optional(v.array(word), []),
  /** By game, a bit for each zone that was reached in a run that left no record of it. */
  zones: v.optional(counts, {}),
  settings: v.optional(SettingsSchema, {}),
  /** By ruleset, and then by game. Runs with assist have a key of their own: see `recordsKey`. */
  records: v.optional(v.record(v.pipe(word, v.digits()), v.record(word, RecordsSchema)), {}),
  /** By game and local date, what that day adds to a streak. It is 1, except on days from earlier versions. */
  days: v.optional(v.record(word, v.record(day, count)), {}),
  /** The sums of all runs' counts, by counter and then by game. */
  totals: v.optional(v.record(word, v.record(word, counts)), {}),
  fish: v.optional(FishSchema, {}),
  /** By series. */
  missions: v.optional(v.record(word, SeriesSchema), {}),
  /** By the id of a level, as the bits of `STARS`, and one more for the gold mark: see gold.ts. */
  stars: v.optional(counts, {}),
  /** Those that have been bought. */
  characters: v.optional(v.array(word), []),
  /** Runs that came by link, newest first. */
  friends: v.optional(v.array(SharedRunSchema), []),
  /** The player's own best on each course that they have raced a friend on or sent to one, newest first. */
  ownBests: v.optional(v.array(SharedRunSchema), []),
  /** A fingerprint of each run that the player has sent out. */
  sent: v.optional(v.array(word), []),
  /** Secrets that own a name and rows on a server, each with the date it was made. */
  secrets: v.optional(v.record(word, date), {}),
  /** The editor's levels, each as the text of its file. Only one tab ever writes under a key, with rising dates. */
  drafts: v.optional(v.record(word, v.looseObject({ date, text: v.string() })), {}),
  /** By the key of a draft, the date of the latest version that was deleted, or edited under another key. */
  removedDrafts: v.optional(v.record(word, date), {}),
  /** Other people's levels, by the id of their board. */
  received: v.optional(v.record(word, ReceivedSchema), {}),
});

export type Save = v.InferOutput<typeof SaveSchema>;
export type SaveFields = v.InferInput<typeof SaveSchema>;
export type Settings = Save["settings"];
export type Counts = Record<string, number>;
export type Entry = v.InferOutput<typeof EntrySchema>;
export type Records = v.InferOutput<typeof RecordsSchema>;
export type SharedRun = v.InferOutput<typeof SharedRunSchema>;

/** A save that holds only these fields. */
export function createSave(fields: SaveFields = {}): Save {
  return v.parse(SaveSchema, fields);
}

export function emptyRecords(): Records {
  return v.parse(RecordsSchema, {});
}
