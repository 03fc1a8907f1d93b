import { row, whole } from "./row";

/** Every constant of Climb, by group. */
export const CLIMB_TUNING = {
  Bouncing: {
    climbGravity: row(26, 10, 60, "u/s²", "Downward acceleration"),
    bounceSpeed: row(13.6, 8, 22, "u/s", "Upward speed that a platform gives"),
    climbFallSpeed: row(20, 5, 40, "u/s", "Cap on the speed of a fall"),
    climbFeet: row(0.7, 0.2, 1.2, "u", "Width of the collision box"),
    climbHeight: row(1.2, 0.5, 2, "u", "Height of the collision box"),
    lossDepth: row(6.6, 4, 10, "u", "How far below the highest point so far a climber is lost"),
    rivalDepth: row(9.6, 4, 12, "u", "The same with two players, below the leader's highest point"),
  },
  Steering: {
    steerSpeed: row(7, 2, 14, "u/s", "Top sideways speed"),
    steerGain: row(36, 5, 120, "u/s²", "Sideways acceleration while steering"),
    coasting: row(24, 2, 120, "u/s²", "Sideways slowing while not steering"),
  },
  Platforms: {
    tierLength: whole(8, 1, 40, "screens", "Length of the first tier; the second is twice that, the third three times"),
    firstGap: row(1.5, 1, 4, "u", "Height between steps in the first tier"),
    lastGap: row(3, 1, 4, "u", "Height between steps in the last tier"),
    firstPlatform: row(1.9, 0.6, 3, "u", "Width of a platform in the first tier"),
    lastPlatform: row(1.4, 0.6, 3, "u", "Width of a platform in the last tier"),
    stride: row(2.6, 0.5, 4.5, "u", "Most that one step is to the side of the last"),
    trickiness: row(0.6, 0, 1, "share", "Steps that move or vanish, in the last tier"),
    glideSpeed: row(1.9, 0.2, 5, "u/s", "Speed of a moving platform in the last tier"),
    designedChance: row(0.3, 0, 1, "share", "Screens that are a staircase, a vanishing ladder or a gauntlet"),
  },
  Boosters: {
    boosterChance: row(0.42, 0, 1, "share", "Screens that have a booster"),
    springSpeed: row(18.6, 10, 24, "u/s", "Upward speed that a spring gives"),
    trampolineRise: row(9, 4, 40, "u", "Least height of a trampoline flight"),
    jetpackRise: row(28, 4, 80, "u", "Least height of a jetpack flight"),
    jetpackSpeed: row(16, 5, 40, "u/s", "Upward speed of a jetpack"),
    featherSpeed: row(16, 8, 24, "u/s", "Upward speed of the feather's double jump"),
  },
  Dangers: {
    dangerChance: row(0.8, 0, 1, "share", "Screens that have a danger, in the last tier"),
    dangerSize: row(0.5, 0.2, 0.7, "u", "Half the width of what a danger touches"),
    patrolSpeed: row(1.1, 0, 4, "u/s", "Sideways speed of a monster or a UFO"),
    ballSpeed: row(19, 8, 40, "u/s", "Speed of a snowball"),
    aimHelp: row(0.45, 0, 1.5, "share", "Most that a snowball leans towards a target, for each unit of height"),
    reload: row(250, 50, 1500, "ms", "Least time between two snowballs"),
  },
  Score: {
    platformPoints: whole(10, 0, 100, "points", "For the first bounce on each platform"),
    milestoneGap: whole(100, 1, 500, "u", "Height between milestones"),
    milestonePoints: whole(500, 0, 2000, "points", "For each milestone"),
  },
};
