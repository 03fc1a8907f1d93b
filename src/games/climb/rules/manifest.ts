import type { RulesManifest } from "../../../simulation/manifest";
import { describeFault } from "../words/faults";
import { climb } from ".";
import { checkClimbLevel } from "./check";
import { CLIMB_DEFAULTS } from "./level";
import { ClimbLevelSchema } from "./level-schema";
import { CLIMB_TABLE } from "./tuning";

export default {
  rules: climb,
  table: CLIMB_TABLE,
  levelFormat: {
    schema: ClimbLevelSchema,
    mainField: "platforms",
    defaults: CLIMB_DEFAULTS,
    check: checkClimbLevel,
    describeFault,
  },
} satisfies RulesManifest;
