import type { RulesManifest } from "../../../simulation/manifest";
import { describeFault } from "../words/faults";
import { stack } from ".";
import { checkStackLevel } from "./check";
import { STACK_DEFAULTS } from "./level";
import { StackLevelSchema } from "./level-schema";
import { STACK_TABLE } from "./tuning";

export default {
  rules: stack,
  table: STACK_TABLE,
  levelFormat: {
    schema: StackLevelSchema,
    mainField: "blocks",
    defaults: STACK_DEFAULTS,
    check: checkStackLevel,
    describeFault,
  },
} satisfies RulesManifest;
