import { CATALOG } from "../../games/catalog";
import { BoardIds, levelPoints, openDayOf } from "../../online/boards";
import { Refusal } from "../../online/refusal";
import type { Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { inputOf, tickOf, type Log } from "../../simulation/input-log";
import { NO_INPUT } from "../../simulation/input";
import { resultOf } from "../../simulation/ranking";
import type { Run } from "../../simulation/run";
import type { GameId } from "../../games/list";
import { isTuned } from "../../simulation/setup";
import { digest } from "../digest";

/** A run is known by its first inputs, so that cutting a copy short or playing on from it changes nothing. */
const FINGERPRINT_INPUTS = 12;
/** Two players can honestly make the same run, if it has fewer inputs than this. */
const FEWEST_INPUTS = 4;

/** A run that has been played through, and where it belongs. */
export interface CheckedRun {
  mode: GameId;
  ruleset: number;
  /** Its level's board, or that of all time. */
  board: string;
  /** The daily challenge that it counts for, if any. */
  day: string | null;
  points: number;
  fingerprint: string | null;
  /** Without a name. */
  recording: string;
}

/** Gives the run at its end, and the first of its inputs that did something. It can stop once it has those. */
function play({ mode, setup, log, ticks }: Recording, until: "end" | "opening"): { run: Run; opening: Log } {
  const { rules } = CATALOG[mode];
  const run = rules.start(setup);
  const opening: Log = [];
  const inputs = [NO_INPUT];
  for (let next = 0; run.tick < ticks && run.outcome === "playing";) {
    const isOpening = opening.length < FINGERPRINT_INPUTS;
    if (!isOpening && until === "opening") break;
    const packed = next < log.length && tickOf(log[next]!) === run.tick ? log[next++]! : null;
    inputs[0] = packed === null ? NO_INPUT : inputOf(packed);
    if (isOpening && packed !== null && rules.acceptsInput(run, 0, inputs[0])) opening.push(packed);
    rules.step(run, inputs);
  }
  return { run, opening };
}

/** The board of a run, and what it is known by there. */
export function identify(
  recording: Recording,
  opening: Log = play(recording, "opening").opening,
): Pick<CheckedRun, "board" | "fingerprint"> {
  const { level, seed, ruleset } = recording.setup;
  const ids = new BoardIds(recording.mode, ruleset);
  const board = level ? ids.level(level) : ids.allTime;
  const fingerprint = digest(JSON.stringify([board, level ? "" : seed, opening]));
  return { board, fingerprint: opening.length < FEWEST_INPUTS ? null : fingerprint };
}

/** Throws a `Refusal`. It can take a second, so it runs in a worker. */
export function checkRun(claimed: Recording, now: number): CheckedRun {
  const { mode, setup } = claimed;
  if (isTuned(setup)) throw new Refusal("runTuned");
  if (setup.lessons > 0) throw new Refusal("runWithLessons");
  if (setup.players > 1) throw new Refusal("runOfTwoPlayers");
  const { run, opening } = play(claimed, "end");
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
    points: setup.level ? levelPoints(resultOf(CATALOG[mode].rules, run)) : score,
    recording: writeRecording({ ...claimed, ticks: run.tick, name: "" })!,
  };
}
