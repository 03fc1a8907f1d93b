import { Refusal, type Answer } from "../../online/protocol";
import { RecordingError } from "../../recording/envelope";
import { readRecording } from "../../games/recordings";
import { checkRun, type CheckedRun } from "./check";

export interface CheckTask {
  text: string;
  today: string;
  maxTicks: number;
}

/** The value is null for a run of more than `maxTicks`, which is not played. */
export default function check({ text, today, maxTicks }: CheckTask): Answer<CheckedRun | null> {
  try {
    const recording = readRecording(text);
    return { value: recording.ticks > maxTicks ? null : checkRun(recording, today) };
  } catch (error) {
    if (error instanceof Refusal || error instanceof RecordingError) return new Refusal(error.message).asAnswer();
    throw error;
  }
}
