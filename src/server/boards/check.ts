import { CATALOG } from "../../games/catalog";
import { BoardIds, levelPoints, openDayOf } from "../../online/boards";
import { whyNotPostable } from "../../online/postable";
import { Refusal } from "../../online/refusal";
import type { Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { inputOf, tickOf, type Log } from "../../simulation/input-log";
import { resultOf, type RunResult } from "../../simulation/ranking";
import type { GameId } from "../../games/list";
import { ticksIn } from "../../simulation/time";
import { NO_KEYFRAMES, Timeline } from "../../simulation/timeline";
import { digest } from "../digest";

/**
 * A run's fingerprint is a hash of its course and its inputs up to this many moves. A copy keeps the same fingerprint
 * even if it is cut short or played further. A run of fewer moves has none, because two people could both make it.
 */
const FINGERPRINT_MOVES = 12;
/** An input this soon after a move is part of that move, such as the push of a stick, and is not timed by itself. */
const MOVE_TICKS = ticksIn(100);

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

interface PlayedRun extends Pick<CheckedRun, "board" | "fingerprint" | "recording"> {
  /** Each player's. */
  scores: number[];
  /** The first player's. */
  result: RunResult;
}

function timelineOf({ mode, setup, log }: Recording): Timeline {
  return new Timeline(CATALOG[mode].rules, setup, log, NO_KEYFRAMES);
}

/**
 * Plays a new timeline through its first moves, and gives their inputs, or null if the run has too few. Inputs that
 * have no effect are left out, or a copy could be disguised by padding it with them.
 */
function playOpening(timeline: Timeline): Log | null {
  const opening: Log = [];
  let [moves, movedAt] = [0, -Infinity];
  for (const packed of timeline.log) {
    const tick = tickOf(packed);
    timeline.playUntil(tick);
    if (timeline.run.outcome !== "playing") break;
    if (!timeline.rules.acceptsInput(timeline.run, 0, inputOf(packed))) continue;
    opening.push(packed);
    if (tick >= movedAt + MOVE_TICKS) [moves, movedAt] = [moves + 1, tick];
    if (moves === FINGERPRINT_MOVES) return opening;
  }
  return null;
}

/** The board that a run belongs on, and the fingerprint by which copies of it are recognised. */
export function identify(
  recording: Recording,
  opening: Log | null = playOpening(timelineOf(recording)),
): Pick<CheckedRun, "board" | "fingerprint"> {
  const { level, seed, ruleset } = recording.setup;
  const ids = new BoardIds(recording.mode, ruleset);
  const board = level ? ids.level(level) : ids.allTime;
  return { board, fingerprint: opening && digest(JSON.stringify([board, level ? "" : seed, opening])) };
}

/** Plays a run, and throws a `Refusal` unless it gives its score. It can take a second, so a worker calls it. */
export function playClaim(claimed: Recording): PlayedRun {
  const timeline = timelineOf(claimed);
  const opening = playOpening(timeline);
  timeline.playUntil(claimed.ticks);
  const { rules, run } = timeline;
  const scores = run.players.map(({ score }) => score);
  // A recording has no field for a head start, so such a run is played from the ground and misses its claim.
  if (Math.max(...scores) !== claimed.score) throw new Refusal("wrongScore", claimed.score, Math.max(...scores));
  return {
    ...identify(claimed, opening),
    scores,
    result: resultOf(rules, run),
    recording: writeRecording({ ...claimed, ticks: run.tick, name: "" })!,
  };
}

/** Plays a posted run, and throws a `Refusal` unless it belongs on a board. */
export function checkRun(claimed: Recording, now: number): CheckedRun {
  const { mode, setup } = claimed;
  const { board, fingerprint, recording, result } = playClaim(claimed);
  const reason = whyNotPostable(claimed, result.isFinished);
  if (reason) throw new Refusal(reason);
  const points = setup.level ? levelPoints(result) : result.score;
  return { mode, ruleset: setup.ruleset, board, fingerprint, recording, day: openDayOf(setup, now), points };
}
