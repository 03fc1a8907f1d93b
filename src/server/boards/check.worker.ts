import { Refusal } from "../../online/protocol";
import { RecordingError } from "../../recording/envelope";
import { readRecording } from "../../recording/read";
import { checkRun, type CheckedRun } from "./check";

export interface CheckTask {
  text: string;
  today: string;
}

/** An error's class does not survive the way out of a worker, so a refusal is a value. */
export type CheckOutcome = ({ run: CheckedRun } | { refusal: string }) & { milliseconds: number };

export default function check({ text, today }: CheckTask): CheckOutcome {
  const start = performance.now();
  try {
    return { run: checkRun(readRecording(text), today), milliseconds: performance.now() - start };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof RecordingError)) throw error;
    return { refusal: error.message, milliseconds: performance.now() - start };
  }
}
