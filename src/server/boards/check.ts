import { CATALOG } from "../../games/catalog";
import { BoardIds, levelPoints, openDayOf } from "../../online/boards";
import { Refusal } from "../../online/protocol";
import { readRecording } from "../../recording/read";
import type { Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { inputOf, tickOf, type Log } from "../../simulation/input-log";
import { NO_INPUT } from "../../simulation/input";
import type { Run } from "../../simulation/run";
import { isTuned, type ModeName } from "../../simulation/setup";
import { digest } from "../digest";

/** A run is known by its first inputs, so that cutting a copy short or playing on from it changes nothing. */
const FINGERPRINT_INPUTS = 12;
/** Two players can honestly make the same run, if it has fewer inputs than this. */
const FEWEST_INPUTS = 4;

/** A run that has been played through, and where it belongs. */
export interface CheckedRun {
  mode: ModeName;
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

/** Gives the run at its end, and those of its inputs that did something. */
function play({ mode, setup, log, ticks }: Recording): { run: Run; effective: Log } {
  const { rules } = CATALOG[mode];
  const run = rules.start(setup);
  const effective: Log = [];
  const inputs = [NO_INPUT];
  for (let next = 0; run.tick < ticks && run.outcome === "playing";) {
    const packed = next < log.length && tickOf(log[next]!) === run.tick ? log[next++]! : null;
    inputs[0] = packed === null ? NO_INPUT : inputOf(packed);
    if (packed !== null && rules.acceptsInput(run, 0, inputs[0])) effective.push(packed);
    rules.step(run, inputs);
  }
  return { run, effective };
}

/** Throws a `Refusal` or a `RecordingError`. It can take a second, so it runs in a worker. */
export function checkRun(text: string, today: string): CheckedRun {
  const claimed = readRecording(text);
  const { mode, setup } = claimed;
  if (isTuned(setup)) throw new Refusal("A run with its own tuning cannot be posted.");
  if (setup.lessons > 0) throw new Refusal("A run with lessons cannot be posted.");
  if (setup.players > 1) throw new Refusal("A run of two players cannot be posted.");
  const { run, effective } = play(claimed);
  const { score } = run.players[0]!;
  // A recording has no field for a head start, so such a run is played from the ground and misses its claim.
  if (score !== claimed.score) throw new Refusal(`This run claims ${claimed.score}, but its inputs give ${score}.`);
  if (setup.level && run.outcome !== "finished") throw new Refusal("Only a finished level can be posted.");
  if (score === 0) throw new Refusal("A run with no score cannot be posted.");

  const ids = new BoardIds(mode, setup.ruleset);
  const board = setup.level ? ids.level(setup.level) : ids.allTime;
  const opening = [board, setup.level ? "" : setup.seed, effective.slice(0, FINGERPRINT_INPUTS)];
  return {
    mode,
    ruleset: setup.ruleset,
    board,
    day: openDayOf(setup, today),
    points: setup.level ? levelPoints(run) : score,
    fingerprint: effective.length < FEWEST_INPUTS ? null : digest(JSON.stringify(opening)),
    recording: writeRecording({ ...claimed, ticks: run.tick, name: "" })!,
  };
}
