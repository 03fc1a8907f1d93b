import type * as v from "valibot";
import type { RunEvent } from "../simulation/events";
import type { Level, Verdict } from "../simulation/level";
import type { Rules } from "../simulation/rules";
import type { GameId } from "../simulation/setup";
import type { TuningTable } from "../simulation/tuning";
import { climb } from "./climb/rules";
import { checkClimbLevel } from "./climb/rules/check";
import { CLIMB_DEFAULTS } from "./climb/rules/level";
import { ClimbLevelSchema } from "./climb/rules/level-schema";
import type { ClimbEventType } from "./climb/rules/state";
import { CLIMB_TABLE } from "./climb/rules/tuning";
import { stack } from "./stack/rules";
import { checkStackLevel } from "./stack/rules/check";
import { STACK_DEFAULTS } from "./stack/rules/level";
import { StackLevelSchema } from "./stack/rules/level-schema";
import type { StackEventType } from "./stack/rules/state";
import { STACK_TABLE } from "./stack/rules/tuning";

/** What is needed to check and play a setup that comes from outside. The first download does not have it. */
interface CatalogEntry {
  rules: Rules;
  table: TuningTable;
  levelSchema: v.GenericSchema<unknown, Level>;
  /** By the name of a field, at any depth. The ids of levels' boards depend on it. */
  levelDefaults: Record<string, unknown>;
  /** It can take seconds. */
  checkLevel(level: Level): Verdict;
}

export const CATALOG: Record<GameId, CatalogEntry> = {
  stack: {
    rules: stack,
    table: STACK_TABLE,
    levelSchema: StackLevelSchema,
    levelDefaults: STACK_DEFAULTS,
    checkLevel: checkStackLevel,
  },
  climb: {
    rules: climb,
    table: CLIMB_TABLE,
    levelSchema: ClimbLevelSchema,
    levelDefaults: CLIMB_DEFAULTS,
    checkLevel: checkClimbLevel,
  },
};

/** Outside a game, comparing an event's type with one that neither game emits does not compile. */
export type AnyEvent = RunEvent<StackEventType | ClimbEventType>;
