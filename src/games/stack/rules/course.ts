import type { Course } from "../../../simulation/course";
import { TICK, ticksIn } from "../../../simulation/time";
import { flightTicks } from "./arc";
import { motionOf, type BlockKind, type BlockMotion, type ObstacleKind } from "./kinds";
import type { StackFeat } from "./level-schema";
import type { StackTuning } from "./tuning";

/** Something to jump over or to stay under. */
export interface ObstaclePlan {
  kind: ObstacleKind;
  side: number;
  speed: number;
}

/** Everything about a block that is settled before it appears. */
export interface BlockPlan extends BlockMotion {
  kind: BlockKind;
  /** The side it comes from: -1 is left, 1 is right. */
  side: number;
  /** The width that it has if a boost gives it for free. */
  freeWidth: number;
  /** Ticks from the last landing until it appears, or its first obstacle does. */
  wait: number;
  /** What is new on the course with this block. */
  introduces: string | null;
  /** These come first, one after the other, each with a jump of its own. */
  obstacles: readonly ObstaclePlan[];
  /** How many times as quick as the tuning's the jump for it is, at the same height. */
  pace: number;
  /** The end that has a fish: -1 is the front, which an early jump reaches, and 1 the back. 0 is none. */
  fish: number;
  /** How far the jump for it is blown to the right. */
  gust: number;
  /** Until it is near, only its shadow and its sound tell where it is. */
  isInFog: boolean;
  /** In a volley, the ticks by which it follows the block before, whenever that is landed on. Otherwise 0. */
  beat: number;
  /** Any other landing on it is a hit. */
  needsPerfect: boolean;
  /** A first hit here is forgiven. */
  isSafe: boolean;
  /** A boost may give it for free. */
  isSkippable: boolean;
}

/** A block with nothing about it but its kind. */
export function planBlock(kind: BlockKind, width: number, speed: number, tuning: StackTuning): BlockPlan {
  const plain = { side: 1, wait: 0, introduces: null, obstacles: [], pace: 1, fish: 0, gust: 0, beat: 0 };
  return {
    ...motionOf(kind, width, speed, tuning),
    ...plain,
    kind,
    freeWidth: width,
    isInFog: false,
    needsPerfect: false,
    isSafe: false,
    isSkippable: true,
  };
}

/** They come from each side in turn, and the last from the side opposite the block's. */
export function obstaclesBefore(
  kinds: readonly ObstacleKind[],
  side: number,
  speed: number,
  tuning: StackTuning,
): ObstaclePlan[] {
  return kinds.map((kind, i) => ({
    kind,
    side: (kinds.length - i) % 2 ? -side : side,
    speed: kind === "decoy" ? speed : tuning.hurdleSpeed,
  }));
}

export function volleyBeat(tuning: StackTuning, pace: number): number {
  return Math.round(flightTicks(tuning, pace)) + ticksIn(tuning.volleySlack);
}

export interface StackCourse extends Course {
  /** A level's. */
  feat?: StackFeat;
  /** The block that comes when the tower is `index` blocks high. */
  blockAt(index: number): BlockPlan;
  /** The fastest and the slowest of each situation that any seed could begin there, each as its blocks in turn. */
  extremesAt(index: number): BlockPlan[][];
}

/** A block's speed in the tick that it starts at this age. */
export function speedAt({ speed, cruise, pause, acceleration, topSpeed }: BlockMotion, age: number): number {
  if (age < cruise) return speed;
  return age < cruise + pause ? 0 : Math.min(topSpeed, speed + acceleration * (age - cruise - pause) * TICK);
}

/** The age, with its fraction, at which a block of this age has covered a further distance. */
export function ageAfter(plan: BlockMotion, age: number, distance: number): number {
  if (plan.acceleration === 0 && plan.pause === 0) return age + Math.max(0, distance) / (plan.speed * TICK);
  for (; distance > 0; age++) {
    const stride = speedAt(plan, age) * TICK;
    if (stride >= distance) return age + distance / stride;
    distance -= stride;
  }
  return age;
}
