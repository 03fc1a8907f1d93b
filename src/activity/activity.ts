import type { Recording } from "../recording/recording";
import type { Replay } from "../recording/replay";
import { dailySeed } from "../simulation/daily";
import type { Level } from "../simulation/level";
import { currentRuleset, type Rules } from "../simulation/rules";
import { changesFrom, rulesetUpTo } from "../simulation/ruleset";
import type { Run } from "../simulation/run";
import { createSetup, type Setup } from "../simulation/setup";
import type { Ghost, Opponent } from "./opponent";
import { randomId } from "./random-id";

/** Runs on the ruleset's endless course: what the splash offers. */
export interface Endless {
  kind: "endless";
  rules: Rules;
  players: number;
  /** Without one, each run has its own. */
  seed?: string;
  from?: number;
}

/** Runs on the course of the day on which each begins. */
interface Daily {
  kind: "daily";
  rules: Rules;
  players: number;
  /** Asked before each run, since the day's best may be the last run. */
  bestOn(day: string, ruleset: number): Recording | null;
}

/** Runs on a level. */
export interface LevelPlay {
  kind: "level";
  rules: Rules;
  level: Level;
  /** The id of the built-in level that plays the same, if there is one. */
  id: string | null;
  from?: number;
  /** The run of the level's maker. */
  ghost?: Ghost;
  /** It is being tried from the editor. */
  isDraft?: boolean;
}

/** Runs beside recordings of one course, under their ruleset. */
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
  /** The text that it came as, if it is a friend's. It is passed on as it came, so that it keeps its owner. */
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
  /** Its longest length. */
  ticks: number;
  /** Their runs are moved on by whoever receives their inputs. */
  rivals: readonly Opponent[];
  /** How many of them are drawn at once. */
  slots: number;
  /** The player is out or not in it, and watches the rivals. */
  isSpectating: boolean;
  /** The run that a spectator had in this round. */
  ownRun?: Run;
}

/** What is being played. The lab is not among them, because it can change any of them: see `LabSettings`. */
export type Activity = Endless | Daily | LevelPlay | Race | Watching | RoomRound;

/** What the lab imposes on every run, for as long as any of it differs from the standard. */
export interface LabSettings extends Pick<Setup, "ruleset" | "changes"> {
  /** In place of the activity's own head start. */
  from: number | null;
  /** It helps the player, or uses an earlier ruleset. A run that only has changed values is custom, and can be shared. */
  isAssisted: boolean;
  /** A share of real time. */
  speed: number;
}

const SEED_LENGTH = 6;

/** The setup of an activity's next run, and the recordings that run beside it. */
export function planRun(activity: Activity, day: string): { setup: Setup; ghosts: readonly Ghost[] } {
  const { id } = currentRuleset(activity.rules);
  switch (activity.kind) {
    case "endless": {
      const { players, seed = randomId(SEED_LENGTH), from = 0 } = activity;
      return { setup: createSetup(id, { players, seed, from }), ghosts: [] };
    }
    case "daily": {
      const { players } = activity;
      const recording = players === 1 ? activity.bestOn(day, id) : null;
      return {
        setup: createSetup(id, { players, seed: dailySeed(day) }),
        ghosts: recording ? [{ recording, isOwn: true, result: null }] : [],
      };
    }
    case "level": {
      const { level, from = 0, ghost } = activity;
      // A race is fair only under the ghost's own ruleset.
      const ruleset = ghost?.recording.setup.ruleset ?? id;
      return { setup: createSetup(ruleset, { level, from }), ghosts: ghost ? [ghost] : [] };
    }
    case "race":
      return { setup: { ...activity.ghosts[0]!.recording.setup, lessons: 0 }, ghosts: activity.ghosts };
    case "replay":
      return { setup: activity.replay.recording.setup, ghosts: [] };
    case "room":
      return { setup: activity.setup, ghosts: [] };
  }
}

/** A setup with the lab's tuning, or with none, in place of whatever the lab gave it before. */
export function tuneSetup(setup: Setup, planned: Setup, activity: Activity, lab: LabSettings | null): Setup {
  const wanted = lab && activity.kind !== "race" ? lab.ruleset : planned.ruleset;
  const ruleset = rulesetUpTo(activity.rules.rulesets, wanted);
  const changes = changesFrom(ruleset, { ...planned.changes, ...lab?.changes });
  return { ...setup, ruleset: ruleset.id, changes };
}
