import type { RulesManifest } from "../../../simulation/manifest";
import { describeChange } from "../words/cures";
import { describeFault } from "../words/faults";
import { stack } from ".";
import { checkStackLevel } from "./check";
import { stackTrialsFor } from "./cure";
import { STACK_DEFAULTS } from "./level";
import { StackLevelSchema } from "./level-schema";
import { STACK_TABLE, type StackTuning } from "./tuning";

export default {
  rules: stack,
  table: STACK_TABLE,
  levelFormat: {
    schema: StackLevelSchema,
    mainField: "blocks",
    defaults: STACK_DEFAULTS,
    check: checkStackLevel,
    describeFault,
    trialsFor: stackTrialsFor,
    describeChange,
  },
  presets: {
    gentle: {
      finalSpeed: 5.4,
      finalWidth: 0.9,
      finalPace: 1.2,
      volleySlack: 260,
      finalSituations: 0.3,
      perfectRange: 0.3,
      leanGain: 0.2,
    },
    brutal: {
      firstSpeed: 5.2,
      firstWidth: 1.1,
      halfwayBlock: 20,
      rampBlocks: 60,
      firstSituations: 0.6,
      finalSituations: 0.9,
      shields: 0,
      secondChances: 0,
    },
  } satisfies Record<string, Partial<StackTuning>>,
  loadLab: async () => (await import("../lab")).STACK_LAB,
} satisfies RulesManifest;
