import { sourceOf, type Practice } from "../../activity/activity";
import type { Attempt } from "../../activity/attempt";
import type { Training } from "../../games/training";
import { practiceStartOf } from "./checkpoints";

/** Practice from a few seconds before an attempt was lost. */
export function practiceOf({ activity, timeline }: Attempt, training: Training): Practice {
  const { rules, setup } = timeline;
  return { kind: "practice", rules, setup, start: practiceStartOf(timeline, training), source: sourceOf(activity) };
}
