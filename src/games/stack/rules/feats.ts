import type { Landing, StackCourse } from "./course";
import type { LevelBlock, StackFeat } from "./level-schema";
import type { StackTuning } from "./tuning";

// What a level's feat counts: one kind of landing, on all blocks or only on some.

/** `counted` is how many landings have counted so far. */
type LandingTest = (landing: Landing, tuning: StackTuning, counted: number) => boolean;

const isEarly = ({ isPerfect, offset, heading }: Landing): boolean => !isPerfect && offset * heading <= 0;
const isLate = ({ isPerfect, offset, heading }: Landing): boolean => !isPerfect && offset * heading > 0;

const LANDING_TESTS = {
  perfect: ({ isPerfect }) => isPerfect,
  early: isEarly,
  late: isLate,
  /** In the inner half of the perfect zone. */
  bullseye: ({ isPerfect, offset }, { perfectRange }) => isPerfect && Math.abs(offset) <= perfectRange / 2,
  /** With part of the feet over the block's end. */
  edge: ({ isPerfect, offset, width }, { feetWidth }) => !isPerfect && Math.abs(offset) > (width - feetWidth) / 2,
  /** The block is left sticking out to that side of the tower. */
  left: ({ isPerfect, offset }) => !isPerfect && offset < 0,
  right: ({ isPerfect, offset }) => !isPerfect && offset > 0,
  /** Early first, then late, and so on. */
  turns: (landing, _, counted) => (counted % 2 === 0 ? isEarly : isLate)(landing),
} satisfies Record<string, LandingTest>;

export const SITUATIONS = ["fog", "wind", "volley", "obstacle", "dive", "slide"] as const;
type Situation = (typeof SITUATIONS)[number];

/** Each says whether the block at an index is met in that situation. */
const SITUATION_TESTS: Record<Situation, (blocks: readonly LevelBlock[], index: number) => boolean> = {
  fog: (blocks, index) => blocks[index]!.fog === true,
  wind: (blocks, index) => blocks[index]!.wind !== undefined,
  volley: (blocks, index) => isInVolley(blocks[index]!, index),
  obstacle: (blocks, index) => !isInVolley(blocks[index]!, index) && !!blocks[index]!.before?.length,
  dive: (blocks, index) => blocks[index - 1]?.kind === "springy",
  slide: (blocks, index) => blocks[index - 1]?.kind === "slippery",
};

export type LandingKind = keyof typeof LANDING_TESTS;
export const LANDING_KINDS = Object.keys(LANDING_TESTS) as LandingKind[];

export function isSituation(on: string): on is Situation {
  return on in SITUATION_TESTS;
}

/** A level's first block has none to follow. */
export function isInVolley({ volley = false }: LevelBlock, index: number): boolean {
  return volley && index > 0;
}

/** Whether a landing on the block at an index has anything to do with a feat. */
export function isFeatBlock({ on }: StackFeat, blocks: readonly LevelBlock[], index: number): boolean {
  if (on === undefined) return true;
  return isSituation(on) ? SITUATION_TESTS[on](blocks, index) : on === (blocks[index]!.kind ?? "plain");
}

/** Gives a course's `onLanding`. A target stays reached, but a limit goes on counting once it is passed. */
export function featCounter(
  feat: StackFeat,
  blocks: readonly LevelBlock[],
  tuning: StackTuning,
): StackCourse["onLanding"] {
  return (player, landing) => {
    if (!isFeatBlock(feat, blocks, player.score - 1) || (!feat.atMost && player.feat >= feat.count)) return;
    if (LANDING_TESTS[feat.landing](landing, tuning, player.feat)) player.feat++;
    else if (feat.inRow && !feat.atMost) player.feat = 0;
  };
}

export function isFeatOfVersion1({ landing, count, on = "plain", atMost }: StackFeat): boolean {
  const isOldLanding = landing === "perfect" || landing === "early" || landing === "late";
  return isOldLanding && count > 0 && !isSituation(on) && atMost === undefined;
}
