import type { Recording } from "../recording/recording";
import type { Replay } from "../recording/replay";
import { dailySeed } from "../simulation/daily";
import { rulesetOfLevel, type Level } from "../simulation/level";
import { currentRuleset, type Rules } from "../simulation/rules";
import { changesFrom, rulesetUpTo } from "../simulation/ruleset";
import type { Run } from "../simulation/run";
import { createSetup, type Setup } from "../simulation/setup";
import type { Ghost, Opponent } from "./opponent";
import { randomId } from "./random-id";
import type { Assist } from "../simulation/assist";
import type { Log } from "../simulation/input-log";

/** Endless play, which is what Play on the splash starts. */
export interface Endless {
  kind: "endless";
  rules: Rules;
  players: number;
  /** If there is no seed, each run gets a random one. */
  seed?: string;
  from?: number;
}

/** The daily challenge. Each run uses the course of the day on which it begins. */
interface Daily {
  kind: "daily";
  rules: Rules;
  players: number;
  /** Gives the day's best run, to be the ghost. It is called before each run, because the last run may be the best. */
  bestOn(day: string, ruleset: number, assist: Assist | undefined): Recording | null;
}

/** Play on a level, which may be built in or made by a player. */
export interface LevelPlay {
  kind: "level";
  rules: Rules;
  level: Level;
  /** The id of the built-in level that plays the same, if there is one. */
  id: string | null;
  from?: number;
  /** The run of the level's maker. */
  ghost?: Ghost;
  /** True if the level is being tried from the editor. */
  isDraft?: boolean;
  /** True if it was started from the shelf, which is then the way back. */
  isFromShelf?: boolean;
}

/** A race against recordings of one course. It uses their ruleset. */
interface Race {
  kind: "race";
  rules: Rules;
  /** There is at least one. */
  ghosts: readonly Ghost[];
  /** The id of the built-in level that the course is, if it is one. */
  id: string | null;
}

/** A recording that is watched. */
export interface Watching {
  kind: "replay";
  rules: Rules;
  replay: Replay;
  /** The original text of a friend's recording. Sharing sends this unchanged, so that it keeps the friend's name. */
  friendText: string | null;
  /** False for the replay of a run that could not be shared itself. */
  isShareable: boolean;
}

/** A round in a room. It keeps to the server's clock, so it cannot be paused, changed or begun again. */
interface RoomRound {
  kind: "room";
  rules: Rules;
  setup: Setup;
  /** The id of its level, if it has one. */
  id: string | null;
  /** The round's time limit. */
  ticks: number;
  /** The other players. `RoundSession` advances their runs as their inputs arrive. */
  rivals: readonly Opponent[];
  /** How many of them are drawn at once. */
  slots: number;
  /** The player is out or not in it, and watches the rivals. */
  isSpectating: boolean;
  /** The run that a spectator had in this round. */
  ownRun?: Run;
}

/** Play from the middle of a run that was lost. It earns nothing. */
export interface Practice {
  kind: "practice";
  rules: Rules;
  setup: Setup;
  /** The run as it stood a few seconds before the latest loss. */
  start: Run;
  /** What was being played when the run was lost. */
  source: Activity;
}

/** The bot shows what comes next in a run, which waits meanwhile. */
export interface Demonstration {
  kind: "demonstration";
  rules: Rules;
  setup: Setup;
  start: Run;
  log: Log;
  lastTick: number;
}

/** What is being played. The lab is not an activity, because it can change any of them: see `LabSettings`. */
export type Activity = Endless | Daily | LevelPlay | Race | Watching | RoomRound | Practice | Demonstration;

/** The activity itself or, for practice, the one that is practised. */
export function sourceOf(activity: Activity): Activity {
  return activity.kind === "practice" ? activity.source : activity;
}

/** The lab's settings. They apply to every run, for as long as any of them differs from the standard. */
export interface LabSettings extends Pick<Setup, "ruleset" | "changes"> {
  /** A head start that replaces the activity's own, or null. */
  from: number | null;
  /** True if the settings help the player or use an earlier ruleset. Changed values alone do not count as help. */
  isUnfair: boolean;
  /** The game's speed, where 1 is real time. */
  speed: number;
}

const SEED_LENGTH = 6;

interface RunPlan {
  setup: Setup;
  /** The recordings that run beside it. */
  ghosts: readonly Ghost[];
}

/** Plans an activity's next run. `assist` is the player's own, which a replay and a room do without. */
export function planRun(activity: Activity, day: string, assist: Assist | undefined): RunPlan {
  const { id } = currentRuleset(activity.rules);
  switch (activity.kind) {
    case "endless": {
      const { players, seed = randomId(SEED_LENGTH), from = 0 } = activity;
      return { setup: createSetup(id, { players, seed, from, assist }), ghosts: [] };
    }
    case "daily": {
      const { players } = activity;
      const recording = players === 1 ? activity.bestOn(day, id, assist) : null;
      return {
        setup: createSetup(id, { players, seed: dailySeed(day), assist }),
        ghosts: recording ? [{ recording, isOwn: true, result: null }] : [],
      };
    }
    case "level": {
      const { level, from = 0, ghost } = activity;
      // A race is fair only under the ghost's own ruleset.
      const ruleset = ghost?.recording.setup.ruleset ?? rulesetOfLevel(activity.rules, level);
      return { setup: createSetup(ruleset, { level, from, assist }), ghosts: ghost ? [ghost] : [] };
    }
    case "race":
      return { setup: { ...activity.ghosts[0]!.recording.setup, lessons: 0, assist }, ghosts: activity.ghosts };
    case "replay":
      return { setup: activity.replay.recording.setup, ghosts: [] };
    case "practice":
      return { setup: { ...activity.setup, assist }, ghosts: [] };
    case "room":
    case "demonstration":
      return { setup: activity.setup, ghosts: [] };
  }
}

/** Returns `setup` with the lab's present tuning. If `lab` is null, it gets the tuning of `planned` back. */
export function tuneSetup(setup: Setup, planned: Setup, activity: Activity, lab: LabSettings | null): Setup {
  const wanted = lab && activity.kind !== "race" ? lab.ruleset : planned.ruleset;
  const ruleset = rulesetUpTo(activity.rules.rulesets, wanted);
  const changes = changesFrom(ruleset, { ...planned.changes, ...lab?.changes });
  return { ...setup, ruleset: ruleset.id, changes };
}
