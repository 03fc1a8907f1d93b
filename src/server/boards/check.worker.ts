import { Refusal, type Answer } from "../../online/refusal";
import { RecordingError } from "../../recording/envelope";
import { readRecording } from "../../games/recordings";
import { checkRun, type CheckedRun } from "./check";

export interface CheckTask {
  text: string;
  now: number;
  maxTicks: number;
}

const CODE_OF_FAULT = {
  short: "runCutShort",
  damaged: "runDamaged",
  newer: "runTooNew",
  otherGame: "runOfOtherGame",
  long: "runTooLong",
  large: "runTooLarge",
} as const;

/** The value is null for a run of more than `maxTicks`, which is not played. */
export default function check({ text, now, maxTicks }: CheckTask): Answer<CheckedRun | null> {
  try {
    const recording = readRecording(text);
    return { value: recording.ticks > maxTicks ? null : checkRun(recording, now) };
  } catch (error) {
    if (error instanceof Refusal) return error.asAnswer();
    if (error instanceof RecordingError) return new Refusal(CODE_OF_FAULT[error.fault]).asAnswer();
    throw error;
  }
}
