import { courseOf } from "../progress/shared-runs";
import { isComparable, saveSentRun } from "../progress/stored-runs";
import { displayName, type Recording } from "../recording/recording";
import type { Rules } from "../simulation/rules";
import type { Run } from "../simulation/run";
import { comparison } from "../ui/dialogs/runs";
import { showShare } from "../ui/dialogs/share";
import { describeWinner } from "../ui/summary";
import { GAME_NAMES } from "../ui/words";
import { App } from "./app";

/** A frame this long lets every fade and move come to rest. */
const SETTLE_SECONDS = 2;

function takePicture({ renderer }: App): Promise<Blob> {
  // The canvas can be read only in the task that drew it.
  renderer.render();
  return new Promise((taken) => renderer.engine.getRenderingCanvas()!.toBlob((blob) => taken(blob!)));
}

/** Takes the picture at the run's last tick, wherever its replay stands. */
function takeReplayPicture(app: App, { ticks }: Recording): Promise<Blob> {
  const { playback, run } = app.flow;
  const { tick } = run;
  playback.hold(true);
  playback.seek(ticks);
  app.compose(SETTLE_SECONDS);
  const picture = takePicture(app);
  playback.seek(tick);
  return picture;
}

function messageFor({ mode, score, setup, name }: Recording, end: Run, rules: Rules, isFriends: boolean): string {
  if (setup.players === 1)
    return `Can you beat ${isFriends ? `${displayName({ name })}’s ` : ""}${score} in ${GAME_NAMES[mode]}?`;
  const scores = end.players.map((player) => player.score).join(" : ");
  return `${describeWinner(rules.winner(end)) ?? "Undecided:"} ${scores} in ${GAME_NAMES[mode]}`;
}

/** Shares the run on the results, or the one that is being watched. */
export function shareRun(app: App): void {
  const { flow, store, preferences } = app;
  const { activity, attempt, rules } = flow;
  if (!attempt.eligibility.isShareable) return;
  const watching = activity.kind === "replay" ? activity : null;
  const recording = watching?.replay.recording ?? attempt.recording()!;
  const friendText = watching?.friendText ?? null;
  if (friendText === null) saveSentRun(store, recording, watching?.replay.end ?? attempt.run);
  const sharing = {
    recording,
    friendText,
    message: messageFor(recording, watching?.replay.end ?? attempt.run, rules, friendText !== null),
    picture: watching ? takeReplayPicture(app, recording) : takePicture(app),
    table: isComparable(recording) ? comparison(store.save, courseOf(recording), null) : [],
  };
  showShare(sharing, preferences);
}
