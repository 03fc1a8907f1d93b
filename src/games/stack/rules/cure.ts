import { clamp, inSteps } from "../../../physics/scalar";
import { rulesetOfLevel, type Fault, type Verdict } from "../../../simulation/level";
import { createSetup } from "../../../simulation/setup";
import {
  join,
  trialOf,
  withFewerFish,
  withMoreHealth,
  withoutRule,
  type Bench,
  type Change,
  type Trial,
} from "../../../simulation/trial";
import { stack } from ".";
import { BLOCK_KINDS } from "./kinds";
import { STACK_RANGES, type LevelBlock, type StackLevel } from "./level-schema";
import { EASY, giveGale, giveOpening, hasOpening, phaseOf } from "./openings";

// The changes that may cure a fault of a Stack level, smallest first. simulation/cure.ts tries them.

type StackTrial = Trial<StackLevel>;
type Size = Pick<LevelBlock, "speed" | "width">;

/** The steps that are tried, up and down: fine ones for one value alone, and coarse ones for both together. */
const STEPS = {
  speed: { fine: [0.1, 0.2, 0.3, 0.5, 0.8, 1.1, 1.5, 2, 2.5, 3, 4, 5, 6, 7], coarse: [0.5, 1, 2] },
  width: { fine: [0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1], coarse: [0.2, 0.5] },
};
/** How large a change is: a width counts this many times a speed, and a second value adds so much. */
const COST = { width: 3, both: 3 };

function sizesNear({ speed, width }: Size): Size[] {
  const around = (key: keyof Size, value: number, steps: number[]): number[] =>
    steps
      .flatMap((step) => [-step, step])
      .map((step) => inSteps(clamp(value + step, STACK_RANGES[key][0], STACK_RANGES[key][1]), 100));
  const speeds = [...around("speed", speed, STEPS.speed.coarse), 3.5, EASY.speed, 5];
  const widths = [...around("width", width, STEPS.width.coarse), EASY.width];
  const costOf = (size: Size): number =>
    Math.abs(size.speed - speed) +
    COST.width * Math.abs(size.width - width) +
    (size.speed !== speed && size.width !== width ? COST.both : 0);
  return [
    ...around("speed", speed, STEPS.speed.fine).map((other) => ({ speed: other, width })),
    ...around("width", width, STEPS.width.fine).map((other) => ({ speed, width: other })),
    ...speeds.flatMap((otherSpeed) => widths.map((otherWidth) => ({ speed: otherSpeed, width: otherWidth }))),
  ]
    .filter((size) => costOf(size) > 0)
    .sort((a, b) => costOf(a) - costOf(b));
}

/** A trial with one more change: the size of a block. */
function resized({ level, changes }: StackTrial, at: number, size: Size): StackTrial {
  const block = level.blocks[at]!;
  const own = (["speed", "width"] as const)
    .filter((code) => block[code] !== size[code])
    .map((code): Change => ({ code, at, from: block[code], to: size[code] }));
  return trialOf(level, [...changes, ...own], ({ blocks }) => Object.assign(blocks[at]!, size));
}

function unchanged(level: StackLevel): StackTrial {
  return { level, changes: [] };
}

/** One trial for each of these fields that a block has, without it. */
function without(
  level: StackLevel,
  at: number,
  fields: ("wind" | "volley" | "before" | "kind" | "fish")[],
): StackTrial[] {
  return fields
    .filter((code) => level.blocks[at]?.[code] && level.blocks[at][code] !== "plain")
    .map((code) => trialOf(level, { code, at }, ({ blocks }) => delete blocks[at]![code]));
}

function widerPerfectZones(level: StackLevel): StackTrial[] {
  const from = stack.start(createSetup(rulesetOfLevel(stack, level), { level })).tuning.perfectRange;
  return [0.25, 0.3, 0.4, 0.5, 0.6]
    .filter((to) => to > from)
    .map((to) => trialOf(level, { code: "perfectRange", at: 0, from, to }, (copy) => (copy.perfectRange = to)));
}

function withOrdinaryJump(level: StackLevel): StackTrial[] {
  const { pace: from = 1 } = level;
  const paced = from === 1 ? [] : [trialOf(level, { code: "pace", at: 0, from, to: 1 }, (copy) => delete copy.pace)];
  return [...paced, ...withoutRule(level)];
}

function* changesToBlock(level: StackLevel, at: number, isForFish: boolean): Generator<StackTrial> {
  const block = level.blocks[at]!;
  for (const size of sizesNear(block)) yield resized(unchanged(level), at, size);
  const otherEnd = block.fish === "front" ? "back" : "front";
  const simpler = [
    ...(isForFish ? [trialOf(level, { code: "otherEnd", at }, ({ blocks }) => (blocks[at]!.fish = otherEnd))] : []),
    ...without(level, at, ["wind", "volley", "before", "kind"]),
    // The block before decides where the jump begins, and how.
    ...without(level, at - 1, ["kind"]),
    ...(level.rule === "perfects only" ? widerPerfectZones(level) : []),
    ...withOrdinaryJump(level),
  ];
  yield* simpler;
  for (const trial of simpler) yield resized(trial, at, EASY);
  if (isForFish) yield* without(level, at, ["fish"]);
}

/**
 * Whether a block has a fault of a star, or one that comes before it, when it is played with only the block before.
 * That takes a small part of the time of a whole check.
 */
function failsAlone(bench: Bench, level: StackLevel, at: number, star: Fault["star"]): boolean {
  const blocks = level.blocks.slice(Math.max(0, at - 1), at + 1);
  const faults = bench.check({ ...level, fight: undefined, feat: undefined, blocks } as StackLevel)?.faults;
  return faults?.some((fault) => fault.at === blocks.length - 1 && ["finish", star].includes(fault.star)) ?? true;
}

function* trialsForBlock(bench: Bench, level: StackLevel, at: number, star: Fault["star"]): Generator<StackTrial> {
  const showsAlone = failsAlone(bench, level, at, star);
  // A fight takes long to check, so it begins with the likeliest change.
  if (!showsAlone && level.fight) yield* [resized(unchanged(level), at, EASY), ...withOrdinaryJump(level)];
  for (const trial of changesToBlock(level, at, star === "fish"))
    if (!showsAlone || !failsAlone(bench, trial.level, at, star)) yield trial;
}

function* trialsForFeat(level: StackLevel): Generator<StackTrial> {
  const { blocks } = level;
  const on = BLOCK_KINDS.find((kind) => kind === level.feat?.on);
  const counted = blocks.findIndex(({ kind = "plain" }) => kind === (on ?? kind));
  const at = Math.max(0, counted);
  const start =
    counted < 0 ? trialOf(level, { code: "featKind", at }, (copy) => (copy.blocks[at]!.kind = on)) : unchanged(level);
  const zones = widerPerfectZones(start.level).map((trial) => join(start, trial));
  yield* [start, ...zones];
  for (const trial of [start, ...zones]) yield resized(trial, at, EASY);
}

/** The indices of the blocks that share a phase with one. */
function scriptAround({ blocks }: StackLevel, at: number): number[] {
  return blocks.flatMap((block, index) => (phaseOf(block) === phaseOf(blocks[at]!) ? [index] : []));
}

function* trialsForOpening(level: StackLevel, faultAt: number): Generator<StackTrial> {
  const { boss } = level.fight!;
  const script = scriptAround(level, faultAt);
  const open = script.find((index) => hasOpening(level.blocks[index]!, boss));
  const at = open ?? script[0]!;
  const opened =
    open === undefined
      ? trialOf(level, { code: boss, at }, ({ blocks }) => giveOpening(blocks[at]!, boss))
      : unchanged(level);
  // Only a perfect hurts the walrus.
  const zones = boss === "walrus" ? widerPerfectZones(level) : [];
  yield* [opened, ...zones, resized(opened, at, EASY), ...zones.slice(-1).map((trial) => resized(trial, at, EASY))];
  const simpler = [...without(opened.level, at, ["kind", "wind", "before"]), ...withOrdinaryJump(opened.level)];
  for (const trial of simpler)
    if (hasOpening(trial.level.blocks[at]!, boss)) yield resized(join(opened, trial), at, EASY);
}

function* trialsForFightFish(bench: Bench, level: StackLevel): Generator<StackTrial> {
  const tight = level.blocks.findIndex(({ fish }, at) => fish && failsAlone(bench, level, at, "fish"));
  const [eased] = tight < 0 ? [] : trialsForBlock(bench, level, tight, "fish");
  if (eased) yield eased;
  yield* withMoreHealth(level, [...new Set(level.blocks.filter(({ fish }) => fish).map(phaseOf))]);
  yield* withFewerFish(level, ({ blocks }) => blocks.filter(({ fish }) => fish).reverse());
}

function* trialsForBigHits(level: StackLevel): Generator<StackTrial> {
  const script = scriptAround(level, level.blocks.length - 1);
  const at = script.at(-1)!;
  const { boss } = level.fight!;
  if (boss === "bear")
    yield trialOf(level, { code: "sameSide", at }, ({ blocks }) => giveGale(script.map((index) => blocks[index]!)));
  yield* withMoreHealth(level);
  yield* trialsForOpening(level, at);
}

export function stackTrialsFor(
  level: StackLevel,
  { star, at, code }: Fault,
  _: Verdict,
  bench: Bench,
): Iterable<Trial> {
  if (code === "noOpening") return trialsForOpening(level, at);
  if (code === "fightFish") return trialsForFightFish(bench, level);
  if (code === "bigHits") return trialsForBigHits(level);
  return star === "feat" ? trialsForFeat(level) : trialsForBlock(bench, level, at, star);
}
