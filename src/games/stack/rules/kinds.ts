import { TICK, ticksIn } from "../../../simulation/time";
import type { StackTuning } from "./tuning";

/** It enters at `speed` for `cruise` ticks, stands for `pause` ticks, and then gains speed up to `topSpeed`. */
export interface BlockMotion {
  width: number;
  speed: number;
  cruise: number;
  pause: number;
  acceleration: number;
  topSpeed: number;
}

/**
 * The kinds of block that a course can hold, each as it differs from a plain one. Which of them come, and when, is
 * up to a ruleset's generator or a level. Their looks are in ../view/looks.ts.
 */
const KINDS = {
  plain: () => ({}),
  /** Leaves a shield against one hit. */
  golden: () => ({}),
  narrow: ({ width, speed }, tuning) => ({
    width: width * tuning.narrowWidth,
    speed: speed * tuning.narrowSpeed,
    topSpeed: speed * tuning.narrowSpeed,
  }),
  /** Comes just into view, stops to wind up for a fixed time, and rushes. The stop is its signal. */
  hesitant: ({ width, speed }, tuning) => ({
    cruise: Math.ceil((width + tuning.hesitantInset) / (speed * TICK)),
    pause: ticksIn(tuning.windUp),
    acceleration: speed / TICK,
    topSpeed: speed * tuning.rush,
  }),
  /** Enters slowly and gains speed evenly. It is marked from the moment it appears. */
  speeder: ({ speed }, tuning) => ({
    speed: speed * tuning.speederStart,
    acceleration: tuning.speederGain,
    topSpeed: speed * tuning.rush,
  }),
  /** Slides on when it is landed on, with the penguin, so the next block has more or less of a way to go. */
  slippery: () => ({}),
  /** Throws the penguin up as the next block comes. A tap then dives. */
  springy: () => ({}),
  /** It has a twin from the other side. They meet in the middle, stay for a moment, and part. */
  pincer: ({ speed }, tuning) => {
    const cruise = Math.ceil(tuning.fieldWidth / 2 / (speed * TICK));
    const exact = tuning.fieldWidth / 2 / (cruise * TICK);
    return {
      width: tuning.pincerWidth,
      speed: exact,
      topSpeed: exact,
      cruise,
      pause: Math.max(1, ticksIn(tuning.pincerHold)),
    };
  },
} satisfies Record<string, (plain: BlockMotion, tuning: StackTuning) => Partial<BlockMotion>>;

export type BlockKind = keyof typeof KINDS;
export const BLOCK_KINDS = Object.keys(KINDS) as BlockKind[];

/** What crosses the field before a block, and must not be touched. A decoy flies overhead. */
export type ObstacleKind = "seal" | "snowball" | "decoy";

export const OBSTACLE_SIZES: Record<ObstacleKind, { width: number; height: number }> = {
  seal: { width: 0.8, height: 0.5 },
  snowball: { width: 0.72, height: 0.72 },
  decoy: { width: 1.2, height: 0.7 },
};

/** How a kind moves in place of a plain block of this width and speed. */
export function motionOf(kind: BlockKind, width: number, speed: number, tuning: StackTuning): BlockMotion {
  const plain = { width, speed, cruise: 0, pause: 0, acceleration: 0, topSpeed: speed };
  return { ...plain, ...KINDS[kind](plain, tuning) };
}
