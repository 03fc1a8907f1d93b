import { inSteps } from "../../../../physics/scalar";
import { TICK, ticksIn } from "../../../../simulation/time";
import { flightTicks } from "../arc";
import { obstaclesBefore, planBlock, volleyBeat, type BlockPlan } from "../course";
import { FAIR } from "../fair-times";
import type { BlockKind, ObstacleKind } from "../kinds";
import type { StackTuning } from "../tuning";

/** What a plain block would be at the place where a situation begins. */
export interface Place {
  tuning: StackTuning;
  width: number;
  speed: number;
  pace: number;
  side: number;
}

function block(
  { tuning, width, speed, pace, side }: Place,
  kind: BlockKind = "plain",
  own: Partial<BlockPlan> = {},
): BlockPlan {
  return { ...planBlock(kind, width, speed, tuning), pace, side, ...own };
}

/** Slows a place's block, if need be, to leave time to react when it reaches the penguin `sooner` units early. */
function slowed(place: Place, sooner: number): Place {
  const { tuning, pace } = place;
  const way = (tuning.fieldWidth - tuning.feetWidth) / 2 - tuning.leanReach - sooner;
  const fastest = way / ((ticksIn(FAIR.reaction) + 2 + flightTicks(tuning, pace)) * TICK);
  return { ...place, speed: Math.max(1, Math.min(place.speed, Math.floor(10 * fastest) / 10)) };
}

function turned(place: Place): Place {
  return { ...place, side: -place.side };
}

/** A block after some obstacles, which come from each side in turn. */
function behind(place: Place, ...kinds: ObstacleKind[]): BlockPlan[] {
  const last = kinds.length % 2 ? turned(place) : place;
  return [block(last, "plain", { obstacles: obstaclesBefore(kinds, last.side, place.speed, place.tuning) })];
}

function volley(place: Place, count: number, alternates: boolean): BlockPlan[] {
  const beat = volleyBeat(place.tuning, place.pace);
  return Array.from({ length: count }, (_, i) =>
    block(alternates && i % 2 ? turned(place) : place, "plain", { beat: i && beat }),
  );
}

function floating(place: Place, count: number): BlockPlan[] {
  const light = slowed({ ...place, pace: place.tuning.lowGravityPace, width: place.tuning.narrowest }, 0);
  return Array.from({ length: count }, (_, i) => block(i % 2 ? turned(light) : light));
}

/** The blocks of each situation. A kind of block that is not listed comes alone, as it is.  */
const SITUATIONS = {
  narrow: (place) => [
    block(place, "narrow", { width: Math.max(place.tuning.narrowest, place.width * place.tuning.narrowWidth) }),
  ],
  seal: (place) => behind(place, "seal"),
  hesitant: (place) => [block(slowed(place, place.width + place.tuning.hesitantInset - 1), "hesitant")],
  slippery: (place) => [block(place, "slippery"), block(place)],
  springy: (place) => [block(place, "springy"), block(turned(place))],
  snowball: (place) => behind(place, "snowball"),
  tailwind: (place) => [block(place, "plain", { gust: -place.side * place.tuning.gustDistance })],
  headwind: (place) => [
    block(slowed(place, place.tuning.gustDistance), "plain", { gust: place.side * place.tuning.gustDistance }),
  ],
  /** Its width is capped: on a daily it comes early, and the middle of a wide, slow block would be out of reach. */
  fog: (place) => [
    block(
      { ...place, width: Math.min(1.2, place.width), speed: inSteps(place.speed * place.tuning.fogSpeed, 10) },
      "plain",
      { isInFog: true },
    ),
  ],
  /** The next block comes from the side that the penguin is carried to. */
  slideInto: (place) => [block(place, "slippery"), block(slowed(turned(place), place.tuning.slideDistance))],
  decoy: (place) => behind(place, "decoy"),
  underAndOver: (place) => behind(place, "decoy", "seal"),
  volley: (place) => volley(place, 3, false),
  crossfire: (place) => volley(place, 4, true),
  lowGravity: (place) => floating(place, 2),
  stampede: (place) => behind(place, "seal", "snowball", "seal"),
  pincer: (place) => [block({ ...place, speed: inSteps(place.speed * 0.8, 10) }, "pincer")],
  barrage: (place) => volley(place, 6, true),
} satisfies Record<string, (place: Place) => BlockPlan[]>;

/** A short run of blocks that poses one problem. */
export type Situation = keyof typeof SITUATIONS | BlockKind;
/** A situation, and the block at which it first comes. */
export type Introduction = [situation: Situation, from: number];
/** By kind, the block at which it first comes. */
export type AddedKinds = Partial<Record<BlockKind, number>>;

export function blocksOf(situation: Situation, place: Place): BlockPlan[] {
  if (situation in SITUATIONS) return SITUATIONS[situation as keyof typeof SITUATIONS](place);
  return [block(place, situation as BlockKind)];
}

/** For each day from Monday, the situation that the daily challenge has from its first blocks, and often. */
export const STACK_TWISTS: readonly Situation[] = ["seal", "slippery", "fog", "narrow", "speeder", "hesitant", "decoy"];
const TWIST_FROM = 4;

/** The block at which each is introduced: one just inside each zone, and another halfway through it. */
export function introductions(tuning: StackTuning, twist?: Situation, added: AddedKinds = {}): Introduction[] {
  const { goldenFrom: golden, narrowFrom: narrow, hesitantFrom: hesitant, speederFrom: speeder } = tuning;
  // prettier-ignore
  const from: AddedKinds & Record<keyof typeof SITUATIONS, number> = {
    golden, narrow,
    seal: 27, hesitant,
    slippery: 52, speeder,
    springy: 77, snowball: 89,
    tailwind: 102, headwind: 114,
    fog: 127, slideInto: 139,
    decoy: 152, underAndOver: 164,
    volley: 177, crossfire: 189,
    lowGravity: 202, stampede: 214,
    pincer: 227, barrage: 239,
    ...added,
  };
  if (twist) from[twist] = TWIST_FROM;
  return (Object.entries(from) as Introduction[]).sort((a, b) => a[1] - b[1]);
}
