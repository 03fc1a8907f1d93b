import { mapValues } from "./counts";
import type { Save, SaveFields } from "./save";

// The save is stored in parts, each under its own key, so that a change rewrites only what it touches. The main part
// holds all that stays small however long somebody plays. Each part is itself a valid save, and the whole is their merge.

export const MAIN_KEY = "icejump.save";
const DRAFTS_KEY = "icejump.drafts";
const SENT_KEY = "icejump.sent";
const RECEIVED_KEY = "icejump.received";
/** Dailies are split by the month of the year. That makes the keys a fixed list, which needs no index. */
const DAILIES_PREFIX = "icejump.dailies.";

export const PART_KEYS = [
  MAIN_KEY,
  DRAFTS_KEY,
  SENT_KEY,
  RECEIVED_KEY,
  ...Array.from({ length: 12 }, (_, month) => DAILIES_PREFIX + String(month + 1).padStart(2, "0")),
];

function monthOf(day: string): string {
  return day.slice(5, 7);
}

/** The keys of the parts that hold anything of this save. The main one is always among them. */
export function partKeysOf({ records, days, drafts, removedDrafts, sent, received }: Save): string[] {
  const dailies = Object.values(records).flatMap((games) => Object.values(games).map((game) => game.dailies));
  const months = new Set([...dailies, ...Object.values(days)].flatMap(Object.keys).map(monthOf));
  return [
    MAIN_KEY,
    ...(Object.keys({ ...drafts, ...removedDrafts }).length > 0 ? [DRAFTS_KEY] : []),
    ...(sent.length > 0 ? [SENT_KEY] : []),
    ...(Object.keys(received).length > 0 ? [RECEIVED_KEY] : []),
    ...Array.from(months, (month) => DAILIES_PREFIX + month),
  ];
}

/** What is stored under a key. */
export function partOf(save: Save, key: string): SaveFields {
  const { days, drafts, removedDrafts, sent, received, ...main } = save;
  const { version, records } = save;
  if (key === DRAFTS_KEY) return { version, drafts, removedDrafts };
  if (key === SENT_KEY) return { version, sent };
  if (key === RECEIVED_KEY) return { version, received };
  if (key === MAIN_KEY)
    return { ...main, records: mapValues(records, (games) => mapValues(games, (game) => ({ ...game, dailies: {} }))) };

  const month = key.slice(DAILIES_PREFIX.length);
  function inMonth<Value>(byDay: Record<string, Value>): Record<string, Value> {
    const dates = Object.keys(byDay).filter((day) => monthOf(day) === month);
    return Object.fromEntries(dates.map((day) => [day, byDay[day]!]));
  }
  return {
    version,
    records: mapValues(records, (games) => mapValues(games, ({ dailies }) => ({ dailies: inMonth(dailies) }))),
    days: mapValues(days, inMonth),
  };
}
