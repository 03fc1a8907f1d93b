import type { Watching } from "../activity/activity";
import type { Ghost } from "../activity/opponent";
import { courseOf } from "../progress/shared-runs";
import { isComparable, loadRecording, saveFriendRun } from "../progress/stored-runs";
import { envelopeIn, RecordingError } from "../recording/envelope";
import { findRecordingText } from "../recording/link";
import { readRecording } from "../recording/read";
import type { Recording } from "../recording/recording";
import { showBadLink, showChallenge } from "../ui/dialogs/challenge";
import { showDialog } from "../ui/dialogs/dialog";
import { showKeys } from "../ui/dialogs/keys";
import { showRecords } from "../ui/dialogs/records";
import { comparison, type RecordingActions } from "../ui/dialogs/runs";
import { exportToFile, importFromFile, showKeepSave } from "../ui/dialogs/transfer";
import { showWardrobe } from "../ui/dialogs/wardrobe";
import { connectReplayBar } from "../ui/replay-bar";
import type { App } from "./app";
import { illustrateHelp } from "./guide";
import { ReplayLauncher } from "./replay-launcher";
import { shareRun } from "./sharing";

/** The ids of the buttons whose code loads on demand. */
export type LazyButton =
  | "open-records"
  | "open-help"
  | "open-wardrobe"
  | "keys"
  | "daily"
  | "watch"
  | "race"
  | "race-replay"
  | "share"
  | "answer"
  | "share-replay"
  | "export";

export interface MenuActions extends Record<LazyButton, () => unknown> {
  import(file: File): unknown;
  keepSave(): unknown;
  openLink(): unknown;
}

/** Records, the wardrobe, replays, sharing and the save file: all that the first tap does not need. */
export function createMenuActions(app: App): MenuActions {
  const { game, store, preferences, picker, loop } = app;
  const launcher = new ReplayLauncher(app);
  loop.events.on("rules", connectReplayBar(game));

  const showUnreadable = (): unknown => showDialog("Replay", "", "This recording can no longer be read.");
  const actions: RecordingActions = {
    has: ({ recording }) => store.recordings.lengthOf(recording) > 0,
    watch(run) {
      const recording = loadRecording(store, run);
      const friendText = run.isOwn ? null : store.recordings.get(run.recording);
      return recording ? launcher.watch(recording, { friendText, isShareable: true }) : showUnreadable();
    },
    race(runs) {
      const [first, ...rest] = runs.flatMap((run): Ghost[] => {
        const recording = loadRecording(store, run);
        return recording ? [{ recording, isOwn: run.isOwn }] : [];
      });
      return first ? launcher.race([first, ...rest]) : showUnreadable();
    },
  };
  const withLastRun = (use: (recording: Recording) => unknown) => () => {
    const recording = game.attempt.recording();
    return recording && !game.ignoresInput(loop.now) && use(recording);
  };

  async function openLink(): Promise<void> {
    const { hash } = location;
    const found = findRecordingText(hash);
    try {
      if (found === null) return;
      game.pause(loop.now);
      const friendText = envelopeIn(found);
      const replay = await launcher.check(readRecording(friendText));
      if (!replay) return;
      const { recording, timeline } = replay;
      const definition = await picker.prepare(recording.mode);
      saveFriendRun(store, recording, friendText);
      game.pause(loop.now);
      showChallenge(
        replay,
        definition,
        isComparable(recording) ? comparison(store.save, courseOf(recording), actions) : [],
        {
          watch: () => launcher.start({ kind: "replay", rules: timeline.rules, replay, friendText, isShareable: true }),
          race: () => launcher.race([{ recording, isOwn: false }]),
        },
      );
    } catch (error) {
      if (!(error instanceof RecordingError)) throw error;
      showBadLink(error.message);
    } finally {
      // With the fragment gone, the same link can be opened again, and a reload does not bring it back.
      if (location.hash === hash) history.replaceState(history.state, "", location.pathname + location.search);
    }
  }

  return {
    "open-records": () => showRecords(store.save, game.rules, actions),
    "open-wardrobe": () => showWardrobe(store.save, preferences),
    "open-help": () => illustrateHelp(app),
    keys: () => showKeys(app.hands, preferences),
    daily: () => launcher.daily(),
    watch: withLastRun((recording) =>
      launcher.watch(recording, { friendText: null, isShareable: game.attempt.eligibility.isShareable }),
    ),
    race: withLastRun((recording) => launcher.race([{ recording, isOwn: true }])),
    "race-replay"() {
      const { replay, friendText } = game.activity as Watching;
      return launcher.race([{ recording: replay.recording, isOwn: friendText === null }]);
    },
    share: withLastRun(() => shareRun(app)),
    answer: withLastRun(() => shareRun(app)),
    "share-replay": () => shareRun(app),
    export: () => exportToFile(store),
    import: (file) => importFromFile(file, store, preferences),
    keepSave: () => showKeepSave(store),
    openLink,
  };
}
