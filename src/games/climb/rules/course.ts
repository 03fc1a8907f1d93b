import type { Vector } from "../../../physics/vector";
import type { Course } from "../../../simulation/course";
import type { DangerPlan, PlatformPlan } from "./entities";
import { DANGER_RULES, PLATFORM_RULES, type DangerKind, type PlatformKind } from "./kinds";
import type { ClimbTuning } from "./tuning";

export interface ScreenPlan {
  /** Each list is lowest first. The floor is not among them: every course has one. */
  platforms: PlatformPlan[];
  dangers: DangerPlan[];
}

export interface ClimbCourse extends Course {
  /** What stands in the `index`th stretch of `screenHeight`. */
  screenAt(index: number): ScreenPlan;
  /** Where the feet are at the start of a run with a setup's `from`. */
  startAt(from: number): Vector;
  /** The lowest height, from this one up, at which a flight can end clear of danger. */
  arrivalAbove(height: number): number;
}

/** The plan of a platform that stands still, and is not part of the bot's way up. */
export function planPlatform(
  kind: PlatformKind,
  x: number,
  top: number,
  width: number,
  tuning: ClimbTuning,
): PlatformPlan {
  const height = PLATFORM_RULES[kind].height(tuning);
  return {
    kind,
    x,
    y: top - height,
    width,
    height,
    range: 0,
    speed: 0,
    phase: 0,
    onPath: false,
    booster: null,
    fish: false,
  };
}

export function planDanger(kind: DangerKind, x: number, y: number, phase: number, tuning: ClimbTuning): DangerPlan {
  const { hasBeam, patrols } = DANGER_RULES[kind];
  const width = 2 * tuning.dangerSize;
  const height = width + (hasBeam ? tuning.beamLength : 0);
  return {
    kind,
    x,
    y,
    width,
    height,
    range: patrols ? tuning.patrolRange : 0,
    speed: tuning.patrolSpeed,
    phase,
    trait: null,
  };
}

/** Where a flight ends on a course that has no danger within a bounce of any screen's base. */
export function arrivalNearBase(height: number, { screenHeight, arrivalHeight }: ClimbTuning): number {
  return Math.ceil((height - arrivalHeight) / screenHeight) * screenHeight + arrivalHeight;
}
