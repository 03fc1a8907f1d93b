import type { Activity, LevelPlay, Watching } from "../../activity/activity";
import { ghostOf, type Ghost } from "../../activity/opponent";
import { findBuiltIn } from "../../games/built-in";
import { CATALOG } from "../../games/catalog";
import type { GameId } from "../../games/list";
import type { Recording } from "../../recording/recording";
import type { Replay } from "../../recording/replay";
import type { Level } from "../../simulation/level";
import type { Menus } from "../menus/context";
import { mountReplayBar } from "./bar";
import { checkRun, prepareGame } from "./check";

// Starts what the splash cannot start by itself: replays, races and levels. Every way into one of them leads through
// here, so what a run counts for does not depend on the button that began it.

export type OwnedRun = Pick<Ghost, "recording" | "isOwn">;
type Origin = Pick<Watching, "friendText" | "isShareable">;

export function startActivity({ navigation, flow, loop }: Menus, activity: Activity): void {
  navigation.closeAll();
  flow.start(loop.now, activity);
}

function builtInIdOf(mode: GameId, level: Level | null): string | null {
  return (level && findBuiltIn(mode, level)?.id) ?? null;
}

/** Loads a game, and plays recordings of it through. Null if the player has gone elsewhere meanwhile. */
async function prepare(menus: Menus, mode: GameId, recordings: readonly Recording[]): Promise<Replay[] | null> {
  if (!(await prepareGame(menus, mode))) return null;
  const hasMovedOn = menus.navigation.hasMovedOn();
  const replays: Replay[] = [];
  for (const recording of recordings) {
    const replay = await checkRun(menus, recording);
    if (!replay || hasMovedOn()) return null;
    replays.push(replay);
  }
  return replays;
}

/** Starts a replay. The recording's game must already be loaded. */
export function startReplay(menus: Menus, replay: Replay, origin: Origin): void {
  mountReplayBar(menus, { onRace: () => raceWatched(menus) });
  startActivity(menus, { kind: "replay", rules: replay.timeline.rules, replay, ...origin });
}

export async function watch(menus: Menus, recording: Recording, origin: Origin): Promise<void> {
  const replays = await prepare(menus, recording.mode, [recording]);
  if (replays) startReplay(menus, replays[0]!, origin);
}

/** Watches the run whose results are showing. */
export function watchLastRun(menus: Menus): Promise<void> {
  const { attempt } = menus.flow;
  return watch(menus, attempt.recording()!, { friendText: null, isShareable: attempt.eligibility.isShareable });
}

/** The ghosts are of one course. */
export function raceAgainst(ghosts: readonly Ghost[]): Activity {
  const { mode, setup } = ghosts[0]!.recording;
  return { kind: "race", rules: CATALOG[mode].rules, ghosts, id: builtInIdOf(mode, setup.level) };
}

/** The runs are of one course. */
export async function race(menus: Menus, runs: readonly OwnedRun[]): Promise<void> {
  const recordings = runs.map(({ recording }) => recording);
  const replays = await prepare(menus, recordings[0]!.mode, recordings);
  if (replays) startActivity(menus, raceAgainst(replays.map((replay, i) => ghostOf(replay, runs[i]!.isOwn))));
}

function raceWatched(menus: Menus): void {
  const { replay, friendText } = menus.flow.activity as Watching;
  startActivity(menus, raceAgainst([ghostOf(replay, friendText === null)]));
}

/** `against` is somebody else's run on the level, to be raced. */
export async function playLevel(
  menus: Menus,
  mode: GameId,
  level: Level,
  { against, ...options }: Pick<LevelPlay, "from" | "isDraft" | "isFromShelf"> & { against?: Recording } = {},
): Promise<void> {
  const replays = await prepare(menus, mode, against ? [against] : []);
  if (!replays) return;
  const ghost = replays[0] && ghostOf(replays[0], false);
  const { rules } = CATALOG[mode];
  startActivity(menus, { kind: "level", rules, level, id: builtInIdOf(mode, level), ghost, ...options });
}
