import { CATALOG } from "../../games/catalog";
import { BoardIds, levelPoints, openDayOf } from "../../online/boards";
import { Refusal } from "../../online/refusal";
import type { Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { inputOf, tickOf, type Log } from "../../simulation/input-log";
import { resultOf } from "../../simulation/ranking";
import type { GameId } from "../../games/list";
import { isTuned } from "../../simulation/setup";
import { NO_KEYFRAMES, Timeline } from "../../simulation/timeline";
import { digest } from "../digest";

/**
 * A run's fingerprint is a hash of its course and this many first inputs. A copy keeps the same fingerprint even if it
 * is cut short or played further.
 */
const FINGERPRINT_INPUTS = 12;
/** A run with fewer inputs gets no fingerprint, because two players could make it independently. */
const FEWEST_INPUTS = 4;

/** A run that has been played through, and where it belongs. */
export interface CheckedRun {
  mode: GameId;
  ruleset: number;
  /** The id of its level's board or, on an endless course, of the all-time board. */
  board: string;
  /** The daily challenge that it counts for, if any. */
  day: string | null;
  points: number;
  fingerprint: string | null;
  /** The recording's text, with the player's name taken out. */
  recording: string;
}

function timelineOf({ mode, setup, log }: Recording): Timeline {
  return new Timeline(CATALOG[mode].rules, setup, log, NO_KEYFRAMES);
}

/**
 * Plays a new timeline through its opening, and gives that: the first inputs that have an effect. Inputs that have none
 * are left out, or a copy could be disguised by padding it with them.
 */
function playOpening(timeline: Timeline): Log {
  const opening: Log = [];
  for (const packed of timeline.log) {
    timeline.playUntil(tickOf(packed));
    if (timeline.run.outcome !== "playing") break;
    if (timeline.rules.acceptsInput(timeline.run, 0, inputOf(packed))) opening.push(packed);
    if (opening.length === FINGERPRINT_INPUTS) break;
  }
  return opening;
}

/** The board that a run belongs on, and the fingerprint by which copies of it are recognised. */
export function identify(
  recording: Recording,
  opening: Log = playOpening(timelineOf(recording)),
): Pick<CheckedRun, "board" | "fingerprint"> {
  const { level, seed, ruleset } = recording.setup;
  const ids = new BoardIds(recording.mode, ruleset);
  const board = level ? ids.level(level) : ids.allTime;
  const fingerprint = digest(JSON.stringify([board, level ? "" : seed, opening]));
  return { board, fingerprint: opening.length < FEWEST_INPUTS ? null : fingerprint };
}

/**
 * Plays a posted run, and throws a `Refusal` unless it belongs on a board. It can take a second, so a worker calls it.
 */
export function checkRun(claimed: Recording, now: number): CheckedRun {
  const { mode, setup } = claimed;
  if (isTuned(setup)) throw new Refusal("runTuned");
  if (setup.lessons > 0) throw new Refusal("runWithLessons");
  if (setup.players > 1) throw new Refusal("runOfTwoPlayers");
  const timeline = timelineOf(claimed);
  const opening = playOpening(timeline);
  timeline.playUntil(claimed.ticks);
  const { rules, run } = timeline;
  const { score } = run.players[0]!;
  // A recording has no field for a head start, so such a run is played from the ground and misses its claim.
  if (score !== claimed.score) throw new Refusal("wrongScore", claimed.score, score);
  if (setup.level && run.outcome !== "finished") throw new Refusal("runUnfinished");
  if (score === 0) throw new Refusal("runWithoutScore");

  return {
    mode,
    ruleset: setup.ruleset,
    ...identify(claimed, opening),
    day: openDayOf(setup, now),
    points: setup.level ? levelPoints(resultOf(rules, run)) : score,
    recording: writeRecording({ ...claimed, ticks: run.tick, name: "" })!,
  };
}
