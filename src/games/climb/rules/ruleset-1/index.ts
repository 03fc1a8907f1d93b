import type { Ruleset } from "../../../../simulation/ruleset";
import type { ClimbCourse } from "../course";
import type { ClimbTuning } from "../tuning";
import { generate } from "./generator";

// Released, and so frozen: the tests in tests/pinned fail on a change to a value or to the generator.
// A later mechanic adds its value here, at whatever leaves this ruleset as it was.

const tuning: ClimbTuning = Object.freeze({
  // Field
  climbWidth: 9,
  screenHeight: 12,
  startDepth: 3,
  sight: 18,
  earshot: 21,
  keptDepth: 2,
  // Bouncing
  climbGravity: 26,
  bounceSpeed: 13.6,
  splashBounce: 0.62,
  climbFallSpeed: 20,
  climbFeet: 0.7,
  climbHeight: 1.2,
  lossDepth: 6.6,
  rivalDepth: 9.6,
  // Steering
  steerSpeed: 7,
  steerGain: 36,
  coasting: 24,
  // Platforms
  tierLength: 8,
  platformHeight: 0.4,
  anchorRange: 2.2,
  sideRange: 3.4,
  edgeMargin: 0.15,
  firstGap: 1.5,
  lastGap: 3,
  firstPlatform: 1.9,
  lastPlatform: 1.4,
  firstExtras: 0.38,
  lastExtras: 0.5,
  stride: 2.6,
  trickiness: 0.6,
  glideSpeed: 1.9,
  glideRange: 1.1,
  plainWeight: 7,
  movingWeight: 3,
  breakingWeight: 4,
  vanishingWeight: 2,
  designedChance: 0.3,
  // Boosters
  boosterChance: 0.42,
  springWeight: 5,
  trampolineWeight: 2,
  featherWeight: 2,
  jetpackWeight: 1.3,
  boosterReach: 0.85,
  pickupHeight: 1,
  arrivalHeight: 1.6,
  cloudDrop: 1,
  towHeight: 1.5,
  towRise: 4,
  towGrace: 2500,
  springSpeed: 18.6,
  trampolineRise: 9,
  jetpackRise: 28,
  jetpackSpeed: 16,
  featherSpeed: 16,
  // Dangers
  dangerChance: 0.8,
  monsterWeight: 3,
  holeWeight: 1,
  ufoWeight: 1,
  dangerBottom: 5.8,
  dangerTop: 8,
  laneWidth: 0.7,
  dangerDistance: 3.2,
  beamLength: 1,
  captorPull: 4,
  patrolRange: 0.45,
  dangerSize: 0.5,
  patrolSpeed: 1.1,
  ballSpeed: 19,
  ballSize: 0.5,
  snowballs: 3,
  aimRange: 12,
  ballOvershoot: 3,
  aimHelp: 0.45,
  reload: 250,
  // Score
  platformPoints: 10,
  milestoneGap: 100,
  milestonePoints: 500,

  // Of later rulesets. Here the mist stays and there are no combos, but a level can hold the rest.
  lastStretch: 164,
  ledgeHeight: 0.6,
  blinkPeriod: 2800,
  blinkShare: 0.65,
  chaseSpeed: 1.7,
  chaseRange: 8,
  mistGrace: 6000,
  mistSpeed: 0,
  floodSpeed: 0,
  comboPoints: 0,
  comboLimit: 10,
});

export const RULESET_1: Ruleset<ClimbTuning, ClimbCourse> = Object.freeze({ id: 1, tuning, generate });
