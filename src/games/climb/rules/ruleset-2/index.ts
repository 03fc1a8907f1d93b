import type { Ruleset } from "../../../../simulation/ruleset";
import type { ClimbCourse } from "../course";
import { RULESET_1 } from "../ruleset-1";
import type { ClimbTuning } from "../tuning";
import { generate } from "./generator";

// Ruleset 1 is frozen, so what is not named here is as fixed as what is.
const tuning: ClimbTuning = Object.freeze({
  ...RULESET_1.tuning,
  patrolSpeed: 2.4,
  dangerChance: 0.75,
  boosterChance: 0.5,
  springWeight: 2,
  mistSpeed: 0.35,
  comboPoints: 10,
});

// prettier-ignore
const unused = [
  "tierLength", "anchorRange", "sideRange", "edgeMargin", "firstGap", "lastGap", "firstExtras", "lastExtras", "stride",
  "trickiness", "glideRange", "plainWeight", "movingWeight", "breakingWeight", "vanishingWeight", "designedChance",
  "monsterWeight", "holeWeight", "ufoWeight", "dangerBottom", "dangerTop", "laneWidth", "dangerDistance", "patrolRange",
];

export const RULESET_2: Ruleset<ClimbTuning, ClimbCourse> = Object.freeze({ id: 2, tuning, generate, unused });
