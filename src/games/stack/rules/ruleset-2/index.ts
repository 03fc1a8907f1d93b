import type { Ruleset } from "../../../../simulation/ruleset";
import type { StackCourse } from "../course";
import { RULESET_1 } from "../ruleset-1";
import type { StackTuning } from "../tuning";
import { generate } from "./generator";

// Ruleset 1 is frozen, so what is not named here is as fixed as what is.
const tuning: StackTuning = Object.freeze({
  ...RULESET_1.tuning,
  feetWidth: 0.5,
  firstWidth: 1.7,
  finalWidth: 0.32,
  firstSpeed: 4.2,
  finalSpeed: 6.5,
  halfwayBlock: 88,
  calmWait: 600,
  wait: 200,
  goldenFrom: 15,
  goldenChance: 0.01,
  narrowFrom: 20,
  narrowWidth: 0.7,
  hesitantFrom: 39,
  speederFrom: 64,
  rush: 1,
  perfectRange: 0.19,
  boostBlocks: 2,
  shields: 4,
  secondChances: 1,
  leanGain: 0.45,
});

const unused = ["slowing", "calmSlowing", "crowdingBlocks", "phrase", "calmBlocks", "specialChance"];

export const RULESET_2: Ruleset<StackTuning, StackCourse> = Object.freeze({ id: 2, tuning, generate, unused });
