import type { ScreenFlow } from "../../activity/screen-flow";
import { Outbox } from "../../client/outbox";
import { OUTBOX_KEY } from "../../client/storage-keys";
import { whyNotPostable } from "../../online/postable";
import type { RefusalCode } from "../../online/refusal";
import type { Settings } from "../../progress/save";
import type { Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { words } from "../../words/notices";
import type { Services } from "../services";

// The Post button. This much loads with the results, so that a run is kept even if the server, which would have to
// send the rest, is down.

export const outbox = new Outbox(() => localStorage, OUTBOX_KEY);

export interface PostableRun {
  recording: Recording;
  text: string;
}

/** The run on the results or in the replay, or the code of why it cannot be posted. */
function runToPost({ activity, attempt }: ScreenFlow, { character, outfit }: Settings): PostableRun | RefusalCode {
  const { recording, end } =
    activity.kind === "replay" ? activity.replay : { recording: attempt.recording(), end: attempt.run };
  if (!recording || !attempt.eligibility.isShareable) return "runNotWhole";
  const text = writeRecording({ ...recording, name: "", character, outfit });
  return whyNotPostable(recording, end.outcome === "finished") ?? (text === null ? "runTooLong" : { recording, text });
}

export function postShownRun({ flow, preferences, features }: Services): Promise<void> {
  const run = runToPost(flow, preferences.now);
  if (typeof run === "string") return features.open("boards", (it, menus) => it.explainNoPost(menus, run));
  const isStored = outbox.add(run.text);
  return features.open("boards", (it, menus) => it.postRun(menus, run), isStored ? words.notLoaded.post : undefined);
}
