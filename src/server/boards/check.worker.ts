import { Refusal, type Answer } from "../../online/refusal";
import { RecordingError } from "../../recording/envelope";
import { readRecording } from "../../games/recordings";
import { checkLink } from "../links/check";
import { checkLevel } from "../shelf/check";
import { checkRun } from "./check";

/** What a run can be checked for. */
const CHECKS = { post: checkRun, link: checkLink, level: checkLevel };

export type Purpose = keyof typeof CHECKS;
export type Checked<For extends Purpose> = Awaited<ReturnType<(typeof CHECKS)[For]>>;

export interface CheckTask {
  purpose: Purpose;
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
export default async function check({ purpose, text, now, maxTicks }: CheckTask): Promise<Answer> {
  try {
    const recording = readRecording(text);
    return { value: recording.ticks > maxTicks ? null : await CHECKS[purpose](recording, now) };
  } catch (error) {
    if (error instanceof Refusal) return error.asAnswer();
    if (error instanceof RecordingError) return new Refusal(CODE_OF_FAULT[error.fault]).asAnswer();
    throw error;
  }
}
