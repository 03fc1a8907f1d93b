import { decodeRecording } from "../recording/read";
import type { Recording } from "../recording/recording";
import { replayInSteps, type Replay } from "../recording/replay";
import { finish } from "../simulation/steps";
import { CATALOG } from "./catalog";

// Reading and playing recordings of this build's games.

/** Throws a `RecordingError`, and nothing else. */
export function readRecording(text: string): Recording {
  return decodeRecording(text, CATALOG);
}

/** Plays a recording with the real rules. It yields the share done now and then, so that a page can stay responsive. */
export function playThrough(recording: Recording): Generator<number, Replay> {
  return replayInSteps(recording, CATALOG[recording.mode].rules);
}

/** The same in one go, where there is no page to freeze. */
export function verify(recording: Recording): Replay {
  return finish(playThrough(recording));
}
