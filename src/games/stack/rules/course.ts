import type { Course } from "../../../simulation/course";
import { ticksIn } from "../../../simulation/time";
import type { playWords } from "../words/play";
import { flightTicks } from "./arc";
import { motionOf, OBSTACLE_RULES, type BlockKind, type ObstacleKind } from "./kinds";
import type { StackFeat } from "./level-schema";
import type { BlockMotion } from "./motion";
import type { StackTuning } from "./tuning";
import type { Stacker, StackRun } from "./state";

/** Something that the coach announces when a player first meets it. */
export type Topic = BlockKind | ObstacleKind | keyof typeof playWords.announcements;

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
  /** Its width if a boost gives it for free. */
  freeWidth: number;
  /** Ticks from the last landing until it appears, or its first obstacle does. */
  wait: number;
  /** What is new on the course: a list for each of its obstacles in turn, and then one for the block itself. */
  introduces: readonly (readonly Topic[])[];
  /** These come first, one after the other, each with a jump of its own. */
  obstacles: readonly ObstaclePlan[];
  /** The jump for this block is this many times as quick as the tuning's, and just as high. */
  pace: number;
  /** The end that has a fish: -1 is the front, which an early jump reaches, and 1 the back. 0 is none. */
  fish: number;
  /** How far the jump for it is blown to the right. */
  gust: number;
  /** Until it is near, only its shadow and its sound tell where it is. */
  isInFog: boolean;
  /** In a volley, the ticks by which it follows the block before, whenever that is landed on. Otherwise 0. */
  beat: number;
  /** A landing that is not a perfect counts as a hit. */
  needsPerfect: boolean;
  /** A first hit here is forgiven. */
  isSafe: boolean;
  /** A boost may give it for free. */
  isSkippable: boolean;
}

/** The plan of a block that has no obstacle, fish, wind or other addition. */
export function planBlock(kind: BlockKind, width: number, speed: number, tuning: StackTuning): BlockPlan {
  const plain = { side: 1, wait: 0, introduces: [], obstacles: [], pace: 1, fish: 0, gust: 0, beat: 0 };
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

/** The obstacles come from each side in turn, and the last from the side opposite the block's. */
export function obstaclesBefore(
  kinds: readonly ObstacleKind[],
  side: number,
  speed: number,
  tuning: StackTuning,
): ObstaclePlan[] {
  return kinds.map((kind, i) => ({
    kind,
    side: (kinds.length - i) % 2 ? -side : side,
    speed: OBSTACLE_RULES[kind].speed(speed, tuning),
  }));
}

export function volleyBeat(tuning: StackTuning, pace: number): number {
  return Math.round(flightTicks(tuning, pace)) + ticksIn(tuning.volleySlack);
}

/** Where the penguin has come down on a block. */
export interface Landing {
  isPerfect: boolean;
  /** How far the block's centre was to the right of the feet. */
  offset: number;
  /** The block's own. */
  heading: number;
  width: number;
}

export interface StackCourse extends Course {
  /** Only a level has one. */
  feat?: StackFeat;
  /** Called once the block is on the tower. A level counts its feat with this. */
  onLanding?(player: Stacker, landing: Landing): void;
  /** A boss fight plays each tick with this, in place of `stepPlayer`. */
  stepFighter?(run: StackRun, player: Stacker, tapped: boolean): void;
  /** The block that comes when the tower is `index` blocks high. */
  blockAt(index: number): BlockPlan;
  /** For the proof of fairness: the fastest and the slowest form of every situation that can begin at an index. */
  extremesAt(index: number): BlockPlan[][];
}
