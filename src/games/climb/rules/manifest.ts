import type { RulesManifest } from "../../../simulation/manifest";
import { describeChange } from "../words/cures";
import { describeFault } from "../words/faults";
import { climb } from ".";
import { checkClimbLevel } from "./check";
import { climbTrialsFor } from "./cure";
import { CLIMB_DEFAULTS } from "./level";
import { ClimbLevelSchema } from "./level-schema";
import { CLIMB_TABLE, type ClimbTuning } from "./tuning";

export default {
  rules: climb,
  table: CLIMB_TABLE,
  levelFormat: {
    schema: ClimbLevelSchema,
    mainField: "platforms",
    defaults: CLIMB_DEFAULTS,
    check: checkClimbLevel,
    describeFault,
    trialsFor: climbTrialsFor,
    describeChange,
  },
  presets: {
    gentle: { lastPlatform: 1.8, patrolSpeed: 1.6, dangerChance: 0.4 },
    brutal: { lastStretch: 50, lastPlatform: 1, dangerChance: 1, mistGrace: 2500 },
  } satisfies Record<string, Partial<ClimbTuning>>,
  loadLab: async () => (await import("../lab")).CLIMB_LAB,
} satisfies RulesManifest;
