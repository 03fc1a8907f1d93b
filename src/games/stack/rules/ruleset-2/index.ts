import type { Ruleset } from "../../../../simulation/ruleset";
import type { StackCourse } from "../course";
import type { StackTuning } from "../tuning";
import { generate } from "./generator";

// Released, and so frozen: the tests in tests/pinned fail on a change to a value or to the generator.

const tuning: StackTuning = Object.freeze({
  // Field
  fieldWidth: 9,
  headroom: 7.5,
  // Penguin
  feetWidth: 0.5,
  bodyHeight: 1.3,
  toehold: 0.01,
  gravity: 46.7,
  jumpSpeed: 13.1,
  maxFallSpeed: 24,
  // Blocks
  blockHeight: 0.7,
  firstWidth: 1.7,
  finalWidth: 0.32,
  firstSpeed: 4.2,
  finalSpeed: 6.5,
  halfwayBlock: 88,
  slowing: 0.15,
  calmSlowing: 0.5,
  reboundSpeed: 14,
  // Rhythm
  firstWait: 900,
  calmWait: 600,
  wait: 200,
  crowdingBlocks: 4,
  phrase: 12,
  calmBlocks: 4,
  // Kinds of block
  specialChance: 0.14,
  narrowFrom: 20,
  narrowWidth: 0.7,
  narrowSpeed: 0.82,
  hesitantFrom: 39,
  hesitantInset: 0.1,
  windUp: 600,
  speederFrom: 64,
  speederStart: 0.45,
  speederGain: 4.5,
  rush: 1,
  goldenFrom: 15,
  goldenChance: 0.01,
  // Rewards
  perfectRange: 0.19,
  boostStreak: 5,
  boostBlocks: 2,
  boostStep: 170,
  shields: 4,
  // Knock-off
  freeze: 70,
  knockSpeed: 8,
  knockLift: 10,
  bounciness: 0.5,
  tumbleSpeed: 2.5,
  restSpeed: 4,
  // Pace, situations, fish and lean
  rampBlocks: 210,
  speedSpread: 0.1,
  finalPace: 1.405,
  waitSpread: 0.6,
  firstSituations: 0.22,
  finalSituations: 0.55,
  secondChances: 1,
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
  leanGain: 0.45,
  straightening: 0.34,
  leanReach: 0.15,
  leanNarrowing: 0.35,
  narrowest: 0.345,
  carrySpeed: 4,
});

const unused = ["slowing", "calmSlowing", "crowdingBlocks", "phrase", "calmBlocks", "specialChance"];

export const RULESET_2: Ruleset<StackTuning, StackCourse> = Object.freeze({ id: 2, tuning, generate, unused });
