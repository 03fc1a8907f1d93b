import { clamp, inSteps, lerp } from "../../../physics/scalar";
import type { Vector } from "../../../physics/vector";
import { rulesetOfLevel, type Fault, type Verdict } from "../../../simulation/level";
import { createSetup } from "../../../simulation/setup";
import { trialOf, withFewerFish, withMoreHealth, withoutRule, type Trial } from "../../../simulation/trial";
import { climb } from ".";
import { clearAbove, lacksLedge, ledgeAt, LOW } from "./arena";
import { wrap } from "./entities";
import { PLATFORM_RULES } from "./kinds";
import type { ClimbLevel } from "./level-schema";
import type { ClimbTuning } from "./tuning";

// The changes that may cure a fault of a Climb level, smallest first. simulation/cure.ts tries them. A search that
// fails takes long, so there are only a few, chosen by what is near the fault.

type ClimbTrial = Trial<ClimbLevel>;
type Platform = ClimbLevel["platforms"][number];

const NEW_WIDTH = 1.8;
/** As shares of a bounce's height: the steps to which a platform is lowered, and the greatest between new ones. */
const RISES = { lowered: [0.92, 0.75], added: 0.8 };
/** A platform or the finish is lowered by at most this much. A larger gap is filled. */
const MOST_LOWERED = 2;

const tenths = (value: number): number => inSteps(value, 10);
const bounces = ({ kind = "plain" }: Platform): boolean => PLATFORM_RULES[kind].bounces;

function tuningOf(level: ClimbLevel): ClimbTuning {
  return climb.start(createSetup(rulesetOfLevel(climb, level), { level })).tuning;
}

function nearestFirst<Thing extends { y: number }>(things: readonly Thing[], y: number): Thing[] {
  return things.toSorted((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y));
}

function changed(
  level: ClimbLevel,
  platform: Platform,
  code: string,
  key: "x" | "y" | "width",
  to: number,
): ClimbTrial {
  const index = level.platforms.indexOf(platform);
  const change = { code, at: tenths(platform.y), from: inSteps(platform[key], 100), to };
  return trialOf(level, change, ({ platforms }) => (platforms[index]![key] = to));
}

function madePlain(level: ClimbLevel, platform: Platform): ClimbTrial[] {
  if ((platform.kind ?? "plain") === "plain") return [];
  const index = level.platforms.indexOf(platform);
  return [trialOf(level, { code: "plain", at: tenths(platform.y) }, ({ platforms }) => delete platforms[index]!.kind)];
}

/** Makes a platform easier to land on for a climber who comes from a place. */
function* broughtNearer(level: ClimbLevel, platform: Platform, { x }: Vector): Generator<ClimbTrial> {
  const offset = wrap(platform.x - x, tuningOf(level));
  if (Math.abs(offset) > 1.5) {
    yield changed(level, platform, "width", "width", inSteps(platform.width + 0.8, 20));
    yield changed(level, platform, "across", "x", tenths(x + Math.sign(offset)));
  }
  yield* madePlain(level, platform);
}

/** Moves or takes away whatever may stand in the way of a bounce from a place. */
function* wayCleared(level: ClimbLevel, { x, y }: Vector): Generator<ClimbTrial> {
  const { dangers = [], platforms } = level;
  const isNear = (thing: { y: number }): boolean => thing.y > y - 3 && thing.y < y + 6;
  const near = nearestFirst(dangers.filter(isNear), y + 2);
  const farSide = tenths(wrap(x + tuningOf(level).climbWidth / 2, tuningOf(level)));
  for (const danger of near.slice(0, 2)) {
    const [index, at] = [dangers.indexOf(danger), tenths(danger.y)];
    const moved = { code: "moveDanger", at, from: danger.x, to: farSide };
    yield trialOf(level, moved, (copy) => (copy.dangers![index]!.x = farSide));
    yield trialOf(level, { code: "noDanger", at }, (copy) => copy.dangers!.splice(index, 1));
  }
  const roof = nearestFirst(platforms, y).find((each) => each.kind === "ledge" && each.y > y + 0.1 && isNear(each));
  if (roof) yield* madePlain(level, roof);
  if (near.length > 1)
    yield trialOf(level, { code: "noDangers", at: Math.round(y) }, (copy) => {
      copy.dangers = dangers.filter((danger) => !isNear(danger));
    });
}

/** Adds platforms at even steps between two places. */
function bridged(level: ClimbLevel, from: Vector, to: Vector, rise: number): ClimbTrial {
  const steps = Math.max(2, Math.ceil((to.y - from.y) / rise));
  const added = Array.from({ length: steps - 1 }, (_, i) => ({
    x: tenths(lerp(from.x, to.x, (i + 1) / steps)),
    y: tenths(lerp(from.y, to.y, (i + 1) / steps)),
    width: NEW_WIDTH,
  }));
  const change = { code: "add", at: added[0]!.y, to: added.length };
  return trialOf(level, change, ({ platforms }) => platforms.push(...added));
}

/** `last` is the highest bounce that was found. */
function* trialsForGap(level: ClimbLevel, last: Vector): Generator<ClimbTrial> {
  const { bounceSpeed, climbGravity } = tuningOf(level);
  const reach = (bounceSpeed * bounceSpeed) / (2 * climbGravity);
  const above = nearestFirst(level.platforms, last.y).filter(({ y }) => y > last.y + 0.05 && y < level.finish);
  const next = above.find(bounces);
  const goal = next ?? { x: last.x, y: level.finish };
  const isInReach = goal.y - last.y < reach;

  if (next && isInReach) yield* broughtNearer(level, next, last);
  if (isInReach) yield* wayCleared(level, last);
  for (const share of RISES.lowered) {
    const to = next ? tenths(last.y + share * reach) : Math.floor(last.y + share * reach);
    if (to >= goal.y || to < goal.y - MOST_LOWERED) continue;
    yield next
      ? changed(level, next, "lower", "y", to)
      : trialOf(level, { code: "finish", at: to, from: level.finish, to }, (copy) => (copy.finish = to));
  }
  const breaking = above.find((platform) => !bounces(platform) && platform.y < last.y + reach);
  if (breaking) yield* madePlain(level, breaking);
  yield bridged(level, last, goal, RISES.added * reach);
  if (!isInReach) yield* wayCleared(level, last);
  yield* withoutRule(level);
}

/** `way` leads to the finish, but does not take every fish. */
function* trialsForFish(level: ClimbLevel, at: number, way: readonly Vector[]): Generator<ClimbTrial> {
  const { platforms } = level;
  const isOnWay = ({ y }: Platform): boolean => way.some((bounce) => Math.abs(bounce.y - y) < 0.01);
  // The fault can be at the last fish that was taken, so the next one is a suspect too.
  const holders = platforms.filter(({ fish, y }) => fish && y > at - 0.01);
  const suspects = nearestFirst(holders.length > 0 ? holders : platforms.filter(({ fish }) => fish), at).slice(0, 2);
  for (const holder of suspects) {
    const index = platforms.indexOf(holder);
    const below = way.findLast(({ y }) => y < holder.y - 0.05) ?? { x: 0, y: 0 };
    const [nearer] = broughtNearer(level, holder, below);
    const [cleared] = wayCleared(level, below);
    yield* [nearer, cleared].filter((trial) => trial !== undefined);
    const other = nearestFirst(platforms, holder.y).find((each) => !each.fish && bounces(each) && isOnWay(each));
    if (other)
      yield trialOf(level, { code: "moveFish", at, from: tenths(holder.y), to: tenths(other.y) }, (copy) => {
        delete copy.platforms[index]!.fish;
        copy.platforms[platforms.indexOf(other)]!.fish = true;
      });
    yield trialOf(level, { code: "noFish", at: tenths(holder.y) }, (copy) => delete copy.platforms[index]!.fish);
  }
}

function* trialsForFeat(level: ClimbLevel, at: number, way: readonly Vector[]): Generator<ClimbTrial> {
  if (level.feat?.of !== "monsters") return yield* wayCleared(level, nearestFirst(way, at)[0]!);
  for (const bounce of nearestFirst(way, level.finish / 2).slice(0, 2)) {
    const monster = { kind: "monster" as const, x: tenths(clamp(-bounce.x, -3, 3)), y: tenths(bounce.y + 3) };
    yield trialOf(level, { code: "addMonster", at: monster.y }, (copy) => (copy.dangers ??= []).push(monster));
  }
}

function* trialsForFight(level: ClimbLevel, { star }: Fault): Generator<ClimbTrial> {
  const { boss } = level.fight!;
  const highestFirst = <Thing extends { y: number }>(things: Thing[]): Thing[] => things.toSorted((a, b) => b.y - a.y);
  if (star === "fish")
    return yield* withFewerFish(level, ({ platforms }) => highestFirst(platforms.filter(({ fish }) => fish)));
  if (star === "feat") yield* withMoreHealth(level);
  if (lacksLedge(level, boss))
    for (const ledge of [ledgeAt(1), ledgeAt(-1)])
      yield trialOf(level, { code: "addLedge", at: ledge.y }, ({ platforms }) => platforms.push(ledge));
  for (const [code, list] of [
    ["noDanger", "dangers"],
    ["noPlatform", "platforms"],
  ] as const) {
    const things: { y: number }[] = level[list] ?? [];
    for (const thing of highestFirst(things).slice(0, 6))
      yield trialOf(level, { code, at: tenths(thing.y) }, (copy) => copy[list]!.splice(things.indexOf(thing), 1));
  }
  yield* withoutRule(level);
  yield trialOf(level, { code: "clearAbove", at: LOW }, (copy) => clearAbove(copy, LOW));
  yield trialOf(level, { code: "plainArena", at: 0 }, (copy) => {
    clearAbove(copy, 0);
    delete copy.rule;
    if (lacksLedge(copy, boss)) copy.platforms.push(ledgeAt(1));
  });
}

export function climbTrialsFor(level: ClimbLevel, fault: Fault, { way = [] }: Verdict): Iterable<Trial> {
  if (level.fight) return trialsForFight(level, fault);
  if (fault.star === "finish") return trialsForGap(level, way.at(-1) ?? { x: 0, y: 0 });
  return (fault.star === "fish" ? trialsForFish : trialsForFeat)(level, fault.at, way);
}
