import { inSteps, lerp } from "../../../../physics/scalar";
import { weekdayOf } from "../../../../simulation/daily";
import { hashText, randomFor } from "../../../../simulation/random";
import { ticksIn } from "../../../../simulation/time";
import type { BlockPlan, StackCourse } from "../course";
import type { StackTuning } from "../tuning";
import {
  blocksOf,
  introductions,
  STACK_TWISTS,
  type AddedKinds,
  type Introduction,
  type Place,
  type Situation,
} from "./situations";

export const ZONE_BLOCKS = 25;
/** Plain blocks that begin a zone, or go before an introduction. */
const CALM_BLOCKS = 2;
/** For this many blocks from its introduction, a situation is mixed with no other. */
const ALONE_BLOCKS = 7;
/** The random spread of the blocks' speed grows from nothing to its full size over this many blocks. */
const STEADY_BLOCKS = 10;
const TWIST_CHANCE = 0.4;

/** How far the difficulty has risen, from 0 to 1. It rises quickly at first. It moves in steps, so that a test can try every tap on every block. */
function progressAt(index: number, { rampBlocks }: StackTuning): number {
  const left = 1 - Math.min(1, index / rampBlocks);
  return inSteps(1 - left * left, 40);
}

/** `luck` runs from -1 for the slowest block that can come there to 1 for the fastest. */
function placeAt(index: number, luck: number, side: number, tuning: StackTuning): Place {
  const progress = progressAt(index, tuning);
  const spread = tuning.speedSpread * Math.min(1, index / STEADY_BLOCKS) * lerp(1, 0.3, progress);
  const curve = (at: number): number => at / (at + tuning.halfwayBlock);
  const width = lerp(tuning.firstWidth, tuning.finalWidth, Math.min(1, curve(index) / curve(tuning.rampBlocks)));
  return {
    tuning,
    side,
    width: Math.max(tuning.narrowest, inSteps(width, 25)),
    speed: inSteps(lerp(tuning.firstSpeed, tuning.finalSpeed, progress) * (1 + spread * luck), 10),
    pace: lerp(1, tuning.finalPace, progress),
  };
}

/** A zone is planned whole, because a situation can take several blocks. */
function planZone(
  seed: number,
  zone: number,
  tuning: StackTuning,
  all: Introduction[],
  twist?: Situation,
): BlockPlan[] {
  const random = randomFor(seed, zone);
  const start = zone * ZONE_BLOCKS;
  const due = all.filter(([, from]) => from >= start && from < start + ZONE_BLOCKS);
  const plans: BlockPlan[] = [];
  let wasPlain = true;

  function draw(index: number): Situation | null {
    const known = all.filter(([, from]) => from < index);
    const progress = progressAt(index, tuning);
    // Golden blocks die out, because endless shields would let the best players go on for ever.
    if (index > tuning.goldenFrom && random() < tuning.goldenChance * (1 - progress)) return "golden";
    const chance = lerp(tuning.firstSituations, tuning.finalSituations, progress);
    const choices = known.filter(([name]) => name !== "golden");
    const [latest, from] = choices.at(-1) ?? [null, 0];
    if (!latest || index < start + CALM_BLOCKS) return null;
    if (index < from + ALONE_BLOCKS) return wasPlain && random() < 0.6 ? latest : null;
    if (twist && wasPlain && random() < TWIST_CHANCE) return twist;
    if (random() >= chance) return null;
    // The situations that this zone introduced come up most often.
    const own = choices.filter(([, at]) => at >= start);
    const pool = own.length > 0 && random() < 0.35 ? own : choices;
    return pool[Math.floor(random() * pool.length)]![0];
  }

  while (plans.length < ZONE_BLOCKS) {
    const index = start + plans.length;
    const introduced = due[0] && due[0][1] <= index ? due.shift()![0] : null;
    const place = placeAt(index, introduced ? -1 : 2 * random() - 1, random() < 0.5 ? -1 : 1, tuning);
    const name = introduced ?? draw(index);
    const room = (due[0] && !introduced ? due[0][1] - CALM_BLOCKS : start + ZONE_BLOCKS) - index;
    const wanted = name ? blocksOf(name, place) : [];
    wasPlain = wanted.length === 0 || wanted.length > room;
    const blocks = wasPlain ? blocksOf("plain", place) : wanted;
    const isNew = introduced !== null && !wasPlain;
    const wait = lerp(tuning.calmWait, tuning.wait, progressAt(index, tuning));

    blocks.forEach((block, i) => {
      const startsFish = index + i === tuning.fishFrom && tuning.fishChance > 0 && !isNew;
      const mayHaveFish = index >= tuning.fishFrom && !isNew && block.kind !== "pincer";
      const hasFish = startsFish || (mayHaveFish && random() < tuning.fishChance);
      const isAnnounced = startsFish || (isNew && i === 0);
      plans.push({
        ...block,
        wait: ticksIn(isAnnounced ? tuning.firstWait : wait * (1 + tuning.waitSpread * (2 * random() - 1))),
        // A fish is announced with its block, and not with an obstacle that comes first.
        introduces: startsFish ? [...block.obstacles.map(() => []), ["fish"]] : isAnnounced ? [[introduced!]] : [],
        fish: hasFish ? (random() < 0.5 ? -1 : 1) : 0,
        isSafe: isNew && (zone > 0 || introduced === twist),
        isSkippable: !isAnnounced && blocks.length === 1,
      });
    });
  }
  return plans;
}

/** A later ruleset can reuse this generator, and bring in more kinds of block with `added`. */
export function generate(seed: string, tuning: StackTuning, added: AddedKinds = {}): StackCourse {
  const hash = hashText(seed);
  const twist = STACK_TWISTS[weekdayOf(seed) ?? -1];
  const all = introductions(tuning, twist, added);
  // The latest zones are cached. Two players, and a look ahead, can be in different zones.
  const zones: { zone: number; plans: BlockPlan[] }[] = [];
  return {
    finish: null,
    blockAt(index) {
      const zone = Math.floor(index / ZONE_BLOCKS);
      if (zones[zone % 8]?.zone !== zone) zones[zone % 8] = { zone, plans: planZone(hash, zone, tuning, all, twist) };
      return zones[zone % 8]!.plans[index % ZONE_BLOCKS]!;
    },
    extremesAt(index) {
      const known = all.filter(([, from]) => from <= index).map(([name]) => name);
      return ["plain" as const, ...known].flatMap((situation) =>
        [-1, 1].map((luck) => blocksOf(situation, placeAt(index, luck, 1, tuning))),
      );
    },
  };
}
