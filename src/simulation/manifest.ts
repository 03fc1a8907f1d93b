import type * as v from "valibot";
import type { GameLab } from "./lab";
import type { Fault, Level, Verdict } from "./level";
import type { Rules } from "./rules";
import type { Bench, Change, Trial } from "./trial";
import type { Tuning, TuningTable } from "./tuning";

/** How a game's levels are written and checked. */
export interface LevelFormat {
  schema: v.GenericSchema<unknown, Level>;
  /** A field that only this game's levels have. It tells which game a level file is for. */
  mainField: string;
  /** By the name of a field, at any depth. The ids of levels' boards depend on it. */
  defaults: Record<string, unknown>;
  /** Plays the level with the real rules to see whether it is fair. It can take seconds. */
  check(level: Level): Verdict;
  describeFault(fault: Fault): string;
  /** The changes that may cure one fault of a level's verdict, smallest first. A feat's count is not among them. */
  trialsFor(level: Level, fault: Fault, verdict: Verdict, bench: Bench): Iterable<Trial>;
  describeChange(change: Change): string;
}

/**
 * The half of a game that needs no page: the default export of its `rules/manifest.ts`. The server, the command and
 * the workers use it to play runs that come from outside.
 */
export interface RulesManifest {
  rules: Rules;
  /** Its keys must differ from those of every other game, because one tuning file holds the values of all. */
  table: TuningTable;
  /** Missing if the game has no levels. */
  levelFormat?: LevelFormat;
  /** The values that the lab's buttons Gentle and Brutal change. */
  presets?: Record<"gentle" | "brutal", Tuning>;
  /** What else it gives the lab. */
  loadLab?(): Promise<GameLab>;
}
