import type { Rules } from "../simulation/rules";
import { copyRun, type Run } from "../simulation/run";
import { Timeline, WHOLE } from "../simulation/timeline";
import { recordingOf, type Recording } from "./recording";

/** A recording that has been played to its end, so that any moment of it is at hand. */
export interface Replay {
  /** Its `score` and `ticks` are what playing it gave. */
  recording: Recording;
  timeline: Timeline;
  /** The run as it ended or was left. */
  end: Run;
}

const TICKS_PER_SLICE = 500;

/** Plays a recording to its end, and yields the share done now and then. `watch` sees the run after each tick. */
export function* replayInSteps(
  recording: Recording,
  rules: Rules,
  watch?: (run: Run) => void,
): Generator<number, Replay> {
  const timeline = new Timeline(rules, recording.setup, recording.log, WHOLE);
  while (timeline.run.tick < recording.ticks && timeline.run.outcome === "playing") {
    timeline.step();
    watch?.(timeline.run);
    if (timeline.run.tick % TICKS_PER_SLICE === 0) yield timeline.run.tick / recording.ticks;
  }
  const { score, ticks } = recordingOf(timeline);
  return { recording: { ...recording, score, ticks }, timeline, end: copyRun(timeline.run) };
}
