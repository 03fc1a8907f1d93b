import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { playedPartOf } from "../games/level-file";
import { dailySeed, weekdayOf } from "../simulation/daily";
import { addDays } from "../simulation/days";
import { countStars, starsOf, type Level } from "../simulation/level";
import { lengthOf, type Run } from "../simulation/run";
import { GAME_IDS, type GameId } from "../games/list";
import type { Setup } from "../simulation/setup";

/** Such as "stack/2/all", "stack/2/daily/2027-01-02", "stack/2/week/2026-12-28" or "climb/2/level/HASH". */
export const BoardIdSchema = v.pipe(
  v.string(),
  v.regex(RegExp(`^(${GAME_IDS.join("|")})/\\d{1,4}/(all|(daily|week)/\\d{4}-\\d\\d-\\d\\d|level/[\\da-f]{32})$`)),
);

export interface BoardRow {
  /** It changes when its player does better. */
  id: number;
  rank: number;
  name: string;
  /** The score; on a level's board, what `levelPoints` gives. */
  points: number;
  isOwn: boolean;
}

export interface BoardView {
  players: number;
  /** The top, and the asker's own row with its neighbours. */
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

  /** A level is known by what is played, so one that somebody made has a board too, whatever its title. */
  level(level: Level): string {
    const hash = sha256(utf8ToBytes(playedPartOf(this.mode, level)));
    return `${this.prefix}/level/${bytesToHex(hash).slice(0, 32)}`;
  }
}

function mondayOf(day: string): string {
  return addDays(day, -weekdayOf(dailySeed(day))!);
}

/** A daily's board takes runs for so many days after its own, for those that were made offline. */
const DAYS_LATE = 7;

/** The day whose daily board takes a run today, if there is one. */
export function openDayOf({ seed, level }: Setup, today: string): string | null {
  const days = Array.from({ length: level ? 0 : DAYS_LATE + 1 }, (_, back) => addDays(today, -back));
  return days.find((day) => dailySeed(day) === seed) ?? null;
}

const FISH_UNIT = 2 ** 20;
const STAR_UNIT = 2 ** 32;

/** One number that orders runs by stars, fish and then perfects. Climb has no perfects, so there the quicker is ahead. */
export function levelPoints(run: Run): number {
  const { fish = 0, perfects = FISH_UNIT - lengthOf(run) } = run.players[0]!.tally;
  return countStars(starsOf(run)) * STAR_UNIT + fish * FISH_UNIT + perfects;
}

/** Of `perfects` and `ticks`, only the game's own means anything. */
export function readLevelPoints(points: number): Record<"stars" | "fish" | "perfects" | "ticks", number> {
  const [stars, fish] = [Math.floor(points / STAR_UNIT), Math.floor((points % STAR_UNIT) / FISH_UNIT)];
  return { stars, fish, perfects: points % FISH_UNIT, ticks: FISH_UNIT - (points % FISH_UNIT) };
}
