import type { Activity, LevelPlay, Watching } from "../activity/activity";
import { findBuiltIn } from "../games/built-in";
import { CATALOG } from "../games/catalog";
import { ghostOf, type Ghost } from "../activity/opponent";
import { recordsOf } from "../progress/records";
import { loadRecording } from "../progress/stored-runs";
import type { Recording } from "../recording/recording";
import { playThrough } from "../games/recordings";
import type { Replay } from "../recording/replay";
import type { GameId } from "../games/list";
import { closeDialogs, showDialog } from "../ui/dialogs/dialog";
import { element } from "../ui/dom";
import type { App } from "./app";
import { inSlices } from "../activity/slices";

/** A check shows its progress only if it is this far from done after a slice. */
const QUICK = 0.1;

/** Starts the activities that need more than the splash has: replays, races, levels and the daily challenge. */
export class ReplayLauncher {
  private checks: number = 0;

  constructor(private readonly app: App) {}

  /** Plays a recording through, with its game loaded. Null if the player closed its dialog, or a later check began. */
  async check(recording: Recording): Promise<Replay | null> {
    const check = ++this.checks;
    await this.app.picker.prepare(recording.mode);
    const bar = element("progress", { ariaLabel: "Checking the run", max: 1 });
    let dialog: HTMLDialogElement | undefined;
    const replay = await inSlices(playThrough(recording), (share) => {
      if (check !== this.checks) return false;
      if (share < QUICK) dialog ??= showDialog("Checking…", "", bar);
      if (share - bar.value > 0.05) bar.value = share;
      return dialog?.open ?? true;
    });
    dialog?.close();
    return check === this.checks ? replay : null;
  }

  async watch(recording: Recording, origin: Pick<Watching, "friendText" | "isShareable">): Promise<void> {
    const hasMovedOn = this.app.flow.hasMovedOn();
    const replay = await this.check(recording);
    if (replay && !hasMovedOn()) this.start({ kind: "replay", rules: replay.timeline.rules, replay, ...origin });
  }

  /** The recordings are of one course. Each is played through first, to find what there is to beat. */
  async race(runs: readonly Pick<Ghost, "recording" | "isOwn">[]): Promise<void> {
    const hasMovedOn = this.app.flow.hasMovedOn();
    const ghosts: Ghost[] = [];
    for (const { recording, isOwn } of runs) {
      const replay = await this.check(recording);
      if (!replay || hasMovedOn()) return;
      ghosts.push(ghostOf(replay, isOwn));
    }
    const { mode, setup } = ghosts[0]!.recording;
    const id = (setup.level && findBuiltIn(mode, setup.level)?.id) ?? null;
    this.start({ kind: "race", rules: CATALOG[mode].rules, ghosts: ghosts as [Ghost], id });
  }

  async playLevel(mode: GameId, what: Omit<LevelPlay, "kind" | "rules">): Promise<void> {
    const hasMovedOn = this.app.flow.hasMovedOn();
    const { rules } = await this.app.picker.prepare(mode);
    if (!hasMovedOn()) this.start({ kind: "level", rules, ...what, id: findBuiltIn(mode, what.level)?.id ?? null });
  }

  daily(): void {
    const { flow, store } = this.app;
    const { rules, players } = flow.home;
    const bestOn = (day: string, ruleset: number): Recording | null => {
      const best = recordsOf(store.save, rules.name, ruleset).dailies[day];
      return best ? loadRecording(store, best) : null;
    };
    this.start({ kind: "daily", rules, players, bestOn });
  }

  start(activity: Activity): void {
    closeDialogs();
    this.app.flow.start(this.app.loop.now, activity);
  }
}
