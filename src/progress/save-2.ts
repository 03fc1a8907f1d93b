import * as v from "valibot";
import { localDay } from "../activity/today";
import { addDays } from "../simulation/days";
import { countStars } from "../simulation/level";
import { mapValues, totalOf } from "./counts";
import { count, SAVE_VERSION, SaveSchema, word, type Counts, type SaveFields } from "./save";

// The numbers here are those of version 2, and stay as they are when the game's change.

/** Version 1 did not say which device had counted what, so its totals are one count that all devices share. */
export const VERSION_1_COUNTER = "version 1";
const MISSION_REWARD = 10;
const STAR_REWARD = 2;
/** What the missions of each series counted, in turn. */
const MISSION_COUNTS: Record<string, string[]> = {
  stack: ["blocks", "perfects", "narrow", "boosts", "golden"],
  climb: ["height", "monsters", "platforms", "flights"],
  both: ["runs", "fish"],
};
const TWO_DAYS_MS = 2 * 86_400_000;

export const Save2Schema = v.looseObject({
  ...SaveSchema.entries,
  version: v.optional(v.literal(2)),
  device: v.optional(word),
  /** How many of a series were done, and what the open one's count stood at when it began. */
  missions: v.optional(v.record(word, v.looseObject({ done: count, start: count })), {}),
});
type Save2 = v.InferOutput<typeof Save2Schema>;

export function migrateSave2(old: Save2): SaveFields {
  const earned = fishEarnedIn(old);
  const drafts = Object.entries(old.drafts).map(([id, draft]) => ({ key: `${id}.${old.device ?? ""}`, ...draft }));
  return {
    ...old,
    version: SAVE_VERSION,
    settings: withOneName(old.settings),
    // It gets a new counter, in case this browser's profile was copied from another that still uses the old one.
    device: undefined,
    fish: { earned, earnedAtPurchase: old.characters.length > 0 ? earned : {} },
    missions: missionsIn(old),
    days: daysIn(old),
    drafts: Object.fromEntries(drafts.map(({ key, date, text }) => [key, { date, text }])),
    // A deleted draft was one with no text.
    removedDrafts: Object.fromEntries(drafts.filter(({ text }) => !text).map(({ key, date }) => [key, date])),
  };
}

/** Version 2 had one name for links and rooms, and another for the boards. Of the two, the boards' is kept. */
function withOneName({ boardName, ...settings }: Save2["settings"]): Save2["settings"] {
  return boardName ? { ...settings, name: boardName as string, nameOnBoards: "unsent" } : settings;
}

function countOver(games: Record<string, Counts>, name: string): number {
  return totalOf(mapValues(games, (counts) => counts[name] ?? 0));
}

/**
 * Version 2 did not say which device had won a star or done a mission. Their fish are shared out by the runs that each
 * device played. So separate saves add up, and two copies of one save do not.
 */
function fishEarnedIn({ totals, stars, missions, device = "" }: Save2): Counts {
  let fishLeft =
    STAR_REWARD * totalOf(mapValues(stars, countStars)) +
    MISSION_REWARD * totalOf(mapValues(missions, ({ done }) => done));
  const runs = mapValues(totals, (games, id) => (id === VERSION_1_COUNTER ? 0 : countOver(games, "runs")));
  if (totalOf(runs) === 0) runs[device] = 1;
  let runsLeft = totalOf(runs);
  const earned: Counts = {};
  for (const id of Object.keys(runs).sort()) {
    const share = runsLeft > 0 ? Math.round((fishLeft * runs[id]!) / runsLeft) : 0;
    // It has a counter of its own, because another device's guess at this share must not hide what is earned later.
    earned[`version 2 ${id}`] = share + countOver(totals[id] ?? {}, "fish");
    fishLeft -= share;
    runsLeft -= runs[id]!;
  }
  return earned;
}

function missionsIn({ missions, totals }: Save2): SaveFields["missions"] {
  const entries = Object.entries(MISSION_COUNTS).flatMap(([series, names]) => {
    if (!missions[series]) return [];
    const { done, start } = missions[series];
    const name = names[done % names.length]!;
    const isShared = series === "both";
    const total = totalOf(
      mapValues(totals, (games) => (isShared ? countOver(games, name) : (games[series]?.[name] ?? 0))),
    );
    return [[isShared ? "all" : series, { number: done, progress: { "version 2": Math.max(0, total - start) } }]];
  });
  return Object.fromEntries(entries);
}

/**
 * Version 2 went by UTC dates. Each daily now adds 1 to the local day on which it was played. Its UTC date stays in
 * the streak too, adding 0, so that no streak gets a gap.
 */
function daysIn({ records }: Save2): SaveFields["days"] {
  const playedAt = new Map<string, Counts>();
  for (const [mode, { dailies }] of Object.values(records).flatMap((games) => Object.entries(games)))
    playedAt.set(mode, { ...playedAt.get(mode), ...mapValues(dailies, ({ date }) => date) });

  return mapValues(Object.fromEntries(playedAt), (times) => {
    const days: Counts = {};
    const utcDays = Object.keys(times).sort();
    for (const utcDay of utcDays) {
      const time = times[utcDay]!;
      const isPlausible = Math.abs(time - Date.parse(utcDay)) < TWO_DAYS_MS;
      const day = isPlausible ? localDay(time) : utcDay;
      days[day] = (days[day] ?? 0) + 1;
      days[utcDay] ??= 0;
      // East of Greenwich, the UTC day that was due next ends on the local day after it. The player keeps that time.
      const isEast = new Date(time).getTimezoneOffset() < 0;
      if (isPlausible && isEast && utcDay === utcDays.at(-1)) days[addDays(utcDay, 1)] ??= 0;
    }
    return days;
  });
}
