import { text } from "node:stream/consumers";
import { findBuiltIn } from "../games/built-in";
import { findRecordingText } from "../recording/link";
import { readRecording } from "../games/recordings";
import { verify } from "../games/recordings";
import type { Replay } from "../recording/replay";
import type { Outcome } from "../simulation/run";
import type { GameId } from "../games/list";
import { isTuned } from "../simulation/setup";
import type { Tuning } from "../simulation/tuning";
import type { Assist } from "../simulation/assist";

/** What playing a link's inputs gives. docs/hosting.md describes the fields. */
interface Report {
  mode: GameId;
  ruleset: number;
  seed: string | null;
  level: string | null;
  tuning: Tuning;
  /** It is missing in a run with no assist. */
  assist?: Assist;
  scores: number[];
  winner: number | "draw" | null;
  outcome: Outcome;
  ticks: number;
}

function reportOn({ recording: { mode, setup, ticks }, timeline, end }: Replay): Report {
  const winner = setup.players > 1 ? timeline.rules.winner(end) : null;
  return {
    mode,
    ruleset: setup.ruleset,
    seed: setup.level ? null : setup.seed,
    level: setup.level && (findBuiltIn(mode, setup.level)?.id ?? "custom"),
    tuning: setup.changes,
    assist: setup.assist,
    scores: end.players.map(({ score }) => score),
    winner: typeof winner === "number" ? winner + 1 : winner,
    outcome: end.outcome,
    ticks,
  };
}

/**
 * Only a one-player run with standard tuning and no assist on an endless course prints as a bare number, so that a script cannot
 * mistake any other run for one.
 */
function inWords({ scores, winner, level, tuning, assist }: Report): string {
  const notes = [
    level && (level === "custom" ? ", in a custom level" : `, in ${level}`),
    isTuned({ changes: tuning }) && ", with its own tuning",
    assist && ", with assist",
  ];
  const custom = notes.filter(Boolean).join("");
  if (scores.length === 1) return custom ? `Score ${scores[0]}${custom}` : String(scores[0]);
  const verdict = winner === null ? "left undecided" : winner === "draw" ? "a draw" : `player ${winner} won`;
  return `Player 1: ${scores[0]}, player 2: ${scores[1]}, ${verdict}${custom}`;
}

/** Prints what playing a link's inputs gives. Throws, with the reason, if the link is invalid. */
export async function verifyLink(link: string, asJson: boolean): Promise<void> {
  const recordingText = findRecordingText(link === "-" ? await text(process.stdin) : link);
  if (recordingText === null) throw new Error("This is not a link to a run: it has no “#r=”.");
  const claimed = readRecording(recordingText);
  const replay = verify(claimed);
  console.log((asJson ? JSON.stringify : inWords)(reportOn(replay)));
  if (replay.recording.score !== claimed.score)
    console.error(`The link claims ${claimed.score}, which its inputs do not give.`);
}
