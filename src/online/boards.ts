import * as v from "valibot";
import { hashOfLevel } from "../games/level-hash";
import { dailySeed, weekdayOf } from "../simulation/daily";
import { addDays, dayOf } from "../simulation/days";
import type { Level } from "../simulation/level";
import type { RunResult } from "../simulation/ranking";
import { GAME_IDS, type GameId } from "../games/list";
import type { Setup } from "../simulation/setup";

/**
 * A board's id is its game, its ruleset and its kind: "GAME/2/all", "GAME/2/daily/2027-01-02", "GAME/2/week/2026-12-28"
 * or "GAME/2/level/HASH".
 */
export const BoardIdSchema = v.pipe(
  v.string(),
  v.regex(RegExp(`^(${GAME_IDS.join("|")})/\\d{1,4}/(all|(daily|week)/\\d{4}-\\d\\d-\\d\\d|level/[\\da-f]{32})$`)),
);

export interface BoardRow {
  /** The row gets a new id when its player does better. */
  id: number;
  rank: number;
  name: string;
  /** The score; on a level's board, what `levelPoints` gives. */
  points: number;
  isOwn: boolean;
}

export interface BoardView {
  players: number;
  /** The top rows, and the requesting player's own row with its neighbours. */
  rows: BoardRow[];
}

/** The ids of the boards of one game and ruleset. */
export class BoardIds {
  readonly allTime: string;
  private readonly prefix: string;

  constructor(
    private readonly mode: GameId,
    ruleset: number,
  ) {
    this.prefix = `${mode}/${ruleset}`;
    this.allTime = `${this.prefix}/all`;
  }

  daily(day: string): string {
    return `${this.prefix}/daily/${day}`;
  }

  week(day: string): string {
    return `${this.prefix}/week/${mondayOf(day)}`;
  }

  dailiesInWeekOf(day: string): string[] {
    return Array.from({ length: 7 }, (_, i) => this.daily(addDays(mondayOf(day), i)));
  }

  /** The id is a hash of what is played, so a player's own level has a board too, and a new title keeps that board. */
  level(level: Level): string {
    return this.levelWithHash(hashOfLevel(this.mode, level));
  }

  levelWithHash(hash: string): string {
    return `${this.prefix}/level/${hash}`;
  }
}

/** `day` is a date only if `period` is "daily" or "week". */
export function readBoardId(id: string): { ids: BoardIds; period: string; day: string } {
  const [mode, ruleset, period, day] = id.split("/") as [GameId, string, string, string];
  return { ids: new BoardIds(mode, Number(ruleset)), period, day };
}

function mondayOf(day: string): string {
  return addDays(day, -weekdayOf(dailySeed(day))!);
}

/** A daily's board takes runs for this many days after its own, so that a run made offline can still be posted. */
const DAYS_LATE = 7;
const HOUR_MS = 3_600_000;
/** The daily goes by each player's own calendar, and the world's clocks range from UTC-12 to UTC+14. */
const UTC_OFFSET_MS = { least: -12 * HOUR_MS, most: 14 * HOUR_MS };

/**
 * The day of the daily board that takes a run of this setup at the time `now`, or null if none does. A board opens when
 * its day begins anywhere, and closes `DAYS_LATE` days after that day has ended everywhere.
 */
export function openDayOf({ seed, level }: Setup, now: number): string | null {
  if (level) return null;
  const oldest = addDays(dayOf(now + UTC_OFFSET_MS.least), -DAYS_LATE);
  for (let day = dayOf(now + UTC_OFFSET_MS.most); day >= oldest; day = addDays(day, -1))
    if (dailySeed(day) === seed) return day;
  return null;
}

// A level's board stores a run as one number, in which a star outweighs any fish, and a fish outweighs the last
// measure. Stored rows depend on these units.
const FISH_UNIT = 2 ** 20;
const STAR_UNIT = 2 ** 32;

/** The points of a finished run on a level's board. They put runs in the same order as `byRank` does. */
export function levelPoints({ stars, fish, perfects, ticks }: RunResult): number {
  return stars * STAR_UNIT + fish * FISH_UNIT + (perfects ?? FISH_UNIT - ticks);
}

/** What a row of a level's board says of its run. */
export interface LevelScore extends Pick<RunResult, "stars" | "fish" | "perfects"> {
  /** How long the run took. It is given only where `perfects` is null, that is, where runs rank by time. */
  ticks: number | null;
}

/** No run has this many perfects, and none is so long that its time gives fewer points. */
const MOST_PERFECTS = 100_000;

export function readLevelPoints(points: number): LevelScore {
  const stars = Math.floor(points / STAR_UNIT);
  const fish = Math.floor((points % STAR_UNIT) / FISH_UNIT);
  const rest = points % FISH_UNIT;
  return rest < MOST_PERFECTS
    ? { stars, fish, perfects: rest, ticks: null }
    : { stars, fish, perfects: null, ticks: FISH_UNIT - rest };
}
