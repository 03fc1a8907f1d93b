import type { Ruleset } from "../../../../simulation/ruleset";
import type { StackCourse } from "../course";
import type { StackTuning } from "../tuning";
import { generate } from "./generator";

// Released, and so frozen: the tests in tests/pinned fail on a change to a value or to the generator.
// A later mechanic adds its value here, at whatever leaves this ruleset as it was.

const tuning: StackTuning = Object.freeze({
  // Field
  fieldWidth: 9,
  headroom: 7.5,
  // Penguin
  feetWidth: 0.6,
  bodyHeight: 1.3,
  toehold: 0.01,
  gravity: 46.7,
  jumpSpeed: 13.1,
  maxFallSpeed: 24,
  // Blocks
  blockHeight: 0.7,
  firstWidth: 1.7,
  finalWidth: 1,
  firstSpeed: 4.6,
  finalSpeed: 6.5,
  halfwayBlock: 25,
  slowing: 0.15,
  calmSlowing: 0.5,
  reboundSpeed: 14,
  // Rhythm
  firstWait: 900,
  calmWait: 560,
  wait: 340,
  crowdingBlocks: 4,
  phrase: 12,
  calmBlocks: 4,
  // Kinds of block
  specialChance: 0.14,
  narrowFrom: 8,
  narrowWidth: 0.62,
  narrowSpeed: 0.82,
  hesitantFrom: 19,
  hesitantInset: 0.1,
  windUp: 600,
  speederFrom: 31,
  speederStart: 0.45,
  speederGain: 4.5,
  rush: 1.06,
  goldenFrom: 13,
  goldenChance: 0.02,
  // Rewards
  perfectRange: 0.22,
  boostStreak: 5,
  boostBlocks: 3,
  boostStep: 170,
  shields: 1,
  // Knock-off
  freeze: 70,
  knockSpeed: 8,
  knockLift: 10,
  bounciness: 0.5,
  tumbleSpeed: 2.5,
  restSpeed: 4,

  // Of later rulesets. No run of this one meets a situation or a fish, but a level can hold their blocks.
  rampBlocks: 210,
  speedSpread: 0.1,
  finalPace: 1.405,
  waitSpread: 0.6,
  firstSituations: 0.22,
  finalSituations: 0.55,
  secondChances: 0,
  hurdleSpeed: 7.8,
  decoyHeight: 1.6,
  slideDistance: 1.15,
  springHeight: 3,
  diveSpeed: 22,
  gustDistance: 1,
  fogSpeed: 0.75,
  volleySlack: 185,
  lowGravityPace: 0.72,
  pincerWidth: 1.5,
  pincerHold: 60,
  fishFrom: 10,
  fishChance: 0.8,
  fishReach: 0.27,
  fishPerShield: 3,
  dearerEvery: 150,
  leanFrom: 10,
  leanGain: 0,
  straightening: 0.34,
  leanReach: 0.15,
  leanNarrowing: 0.35,
  narrowest: 0.345,
  carrySpeed: 4,
});

export const RULESET_1: Ruleset<StackTuning, StackCourse> = Object.freeze({ id: 1, tuning, generate });
