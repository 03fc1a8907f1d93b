import type { Vector } from "../../../physics/vector";
import type { Course } from "../../../simulation/course";
import type { DangerKind, DangerPlan, PlatformKind, PlatformPlan } from "./entities";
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

/** A platform that stands still, off the way up. */
export function planPlatform(
  kind: PlatformKind,
  x: number,
  top: number,
  width: number,
  tuning: ClimbTuning,
): PlatformPlan {
  const height = kind === "ledge" ? tuning.ledgeHeight : tuning.platformHeight;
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

/** A UFO touches with its beam too, and a black hole stands still. */
export function planDanger(kind: DangerKind, x: number, y: number, phase: number, tuning: ClimbTuning): DangerPlan {
  const width = 2 * tuning.dangerSize;
  const height = width + (kind === "ufo" ? tuning.beamLength : 0);
  return {
    kind,
    x,
    y,
    width,
    height,
    range: kind === "hole" ? 0 : tuning.patrolRange,
    speed: tuning.patrolSpeed,
    phase,
    trait: null,
  };
}

/** Where a flight ends on a course that has no danger within a bounce of any screen's base. */
export function arrivalNearBase(height: number, { screenHeight, arrivalHeight }: ClimbTuning): number {
  return Math.ceil((height - arrivalHeight) / screenHeight) * screenHeight + arrivalHeight;
}
