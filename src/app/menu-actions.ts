import type { Watching } from "../activity/activity";
import type { MadeLevel } from "../games/level-file";
import type { Goal } from "../progress/rewards";
import { courseOf } from "../progress/shared-runs";
import { isComparable, loadRecording, saveFriendRun } from "../progress/stored-runs";
import { envelopeIn, RecordingError } from "../recording/envelope";
import { findRecordingText } from "../recording/link";
import { readRecording } from "../games/recordings";
import type { Recording } from "../recording/recording";
import { localDay } from "../activity/today";
import type { OpenBoard } from "../ui/online/boards";
import { showBadLink, showChallenge } from "../ui/dialogs/challenge";
import { showDaily } from "../ui/dialogs/daily";
import { showDialog } from "../ui/dialogs/dialog";
import { showKeys } from "../ui/dialogs/keys";
import { showRecords } from "../ui/dialogs/records";
import { comparison, type RecordingActions } from "../ui/dialogs/runs";
import { exportToFile, importFromFile, showKeepSave } from "../ui/dialogs/transfer";
import { connectReplayBar } from "../ui/replay-bar";
import { SERVER_URL } from "../ui/site";
import type { App } from "./app";
import type { LazyButton } from "./buttons";
import { EXTRAS } from "../features/picker/extras";
import { illustrateHelp } from "./guide";
import { loadWithRetry, once } from "../ui/lazy";
import type { Options } from "./options";
import { openWardrobe, showPrize } from "./prizes";
import { ReplayLauncher } from "./replay-launcher";
import { shareRun } from "./sharing";

export interface MenuActions extends Record<LazyButton, () => unknown> {
  resumeOnline(options: Options): unknown;
  import(file: File): unknown;
  keepSave(): unknown;
  showPrize(goal: Goal): unknown;
  openLink(): unknown;
}

/** Records, the wardrobe, replays, sharing and the save file: all that the first tap does not need. */
export function createMenuActions(app: App): MenuActions {
  const { flow, store, preferences, picker, loop } = app;
  const launcher = new ReplayLauncher(app);
  picker.extras = EXTRAS;
  const levels = once(async () =>
    (await loadWithRetry("The levels", () => import("./level-launcher"))).createLevelActions(
      app,
      launcher,
      edit,
      openBoard,
    ),
  );
  const editor = once(async () =>
    (await loadWithRetry("The editor", () => import("./editor-launcher"))).createEditor(app, launcher),
  );
  const online = once(async () =>
    (await loadWithRetry("Online play", () => import("./online"))).createOnlineActions(app, launcher),
  );
  /** Null where there is no server. */
  const openBoard: OpenBoard | null = SERVER_URL
    ? async (board) => (await whenLoaded(online))?.openBoards(board)
    : null;
  /** Null if the player has gone on meanwhile. */
  async function whenLoaded<Part>(load: () => Promise<Part>): Promise<Part | null> {
    const hasMovedOn = flow.hasMovedOn();
    const part = await load();
    return hasMovedOn() ? null : part;
  }
  async function edit(made: MadeLevel | null): Promise<void> {
    (await whenLoaded(editor))?.(made);
  }
  loop.events.on("rules", connectReplayBar(flow));

  const showUnreadable = (): unknown => showDialog("Replay", "", "This recording can no longer be read.");
  const actions: RecordingActions = {
    has: ({ recording }) => store.recordings.lengthOf(recording) > 0,
    watch(run) {
      const recording = loadRecording(store, run);
      const friendText = run.isOwn ? null : store.recordings.get(run.recording);
      return recording ? launcher.watch(recording, { friendText, isShareable: true }) : showUnreadable();
    },
    race(runs) {
      const [first, ...rest] = runs.flatMap((run) => {
        const recording = loadRecording(store, run);
        return recording ? [{ recording, isOwn: run.isOwn }] : [];
      });
      return first ? launcher.race([first, ...rest]) : showUnreadable();
    },
  };
  const withLastRun = (use: (recording: Recording) => unknown) => () => {
    const recording = flow.attempt.recording();
    return recording && !flow.ignoresInput(loop.now) && use(recording);
  };

  async function openLink(): Promise<void> {
    const { hash } = location;
    const found = findRecordingText(hash);
    try {
      if (found === null) return;
      flow.pause(loop.now);
      const friendText = envelopeIn(found);
      const replay = await launcher.check(readRecording(friendText));
      if (!replay) return;
      const { recording, timeline } = replay;
      const definition = await picker.prepare(recording.mode);
      saveFriendRun(store, recording, friendText, replay.end);
      flow.pause(loop.now);
      showChallenge(
        replay,
        definition,
        isComparable(recording) ? comparison(store.save, courseOf(recording), actions) : [],
        {
          watch: () => launcher.start({ kind: "replay", rules: timeline.rules, replay, friendText, isShareable: true }),
          race: () => launcher.race([{ recording, isOwn: false }]),
          play: () => launcher.playLevel(recording.mode, { id: null, level: recording.setup.level! }),
          remix: () => edit({ mode: recording.mode, level: recording.setup.level!, run: null }),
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
    "open-records": () => showRecords(store.save, flow.rules, actions),
    "open-wardrobe": () => openWardrobe(app),
    "open-map": async () => (await whenLoaded(levels))?.openMap(),
    "to-map": async () => (await whenLoaded(levels))?.openMap(),
    "next-level": async () => (await whenLoaded(levels))?.playNext(),
    "open-editor": () => edit(null),
    "to-editor": () => edit(null),
    "open-friends": async () => (await whenLoaded(online))?.openFriends(),
    "open-boards": () => openBoard!(),
    post: withLastRun(async (recording) => (await whenLoaded(online))?.post(recording)),
    resumeOnline: async (options) => (await online()).resume(options),
    "open-help": () => illustrateHelp(app),
    keys: () => showKeys(app.devices, preferences),
    "open-daily": () => showDaily(store.save, flow.rules, localDay(), () => launcher.daily(), openBoard),
    watch: withLastRun((recording) =>
      launcher.watch(recording, { friendText: null, isShareable: flow.attempt.eligibility.isShareable }),
    ),
    "race-replay"() {
      const { replay, friendText } = flow.activity as Watching;
      return launcher.race([{ recording: replay.recording, isOwn: friendText === null }]);
    },
    share: withLastRun(() => shareRun(app)),
    answer: withLastRun(() => shareRun(app)),
    "share-replay": () => shareRun(app),
    export: () => exportToFile(store),
    import: (file) => importFromFile(file, store, preferences),
    keepSave: () => showKeepSave(store),
    showPrize: (goal) => showPrize(app, goal),
    openLink,
  };
}
