import { clamp, lerp } from "../../../../physics/scalar";
import { weekdayOf } from "../../../../simulation/daily";
import { hashText, pickWeighted, randomFor } from "../../../../simulation/random";
import { arrivalNearBase, planDanger, planPlatform, type ClimbCourse, type ScreenPlan } from "../course";
import { PLATFORM_RULES } from "../kinds";
import type { ClimbTuning } from "../tuning";
import { CLIMB_TWISTS, STRETCHES, type Step, type Stretch, type Threat } from "./stretches";

export const STRETCH_NAMES = Object.keys(STRETCHES) as Stretch[];
/** The boosters that this ruleset gives by chance, in the order in which they are drawn. */
const BOOSTERS = ["spring", "trampoline", "feather", "jetpack"] as const;
/** The size of the screen for which the stretches are laid out. */
const DESIGN = { width: 9, height: 12 };
/** A daily's twist ends after this many screens, because higher up it would replace harder stretches. */
const TWISTED_SCREENS = 40;

/** The screen at which a stretch is introduced. The first ones come close together. */
export function introductionOf(index: number, { lastStretch }: ClimbTuning): number {
  const last = STRETCH_NAMES.length - 1;
  const share = index / last;
  return index + Math.round((lastStretch - last) * share * Math.sqrt(share));
}

function thingsOf(name: Stretch): readonly (Step | Threat)[] {
  return STRETCHES[name];
}

function drawStretch(seed: number, screen: number, tuning: ClimbTuning, except?: Stretch): Stretch {
  const known = STRETCH_NAMES.filter((_, index) => introductionOf(index, tuning) <= screen);
  if (introductionOf(known.length - 1, tuning) === screen) return known.at(-1)!;
  const danger = tuning.dangerChance * lerp(0.5, 1, Math.min(1, screen / tuning.lastStretch));
  // The later a stretch came in, the more often it comes back.
  const weightOf = (name: Stretch): number =>
    name === except
      ? 0
      : (2 + known.indexOf(name)) * (thingsOf(name).some((thing) => "danger" in thing) ? danger : 1 - danger);
  return pickWeighted(known, weightOf, randomFor(seed, screen));
}

/** The stretch that fills a screen. The one drawn for the screen below is left out, so a stretch seldom repeats. */
export function stretchAt(seed: number, screen: number, tuning: ClimbTuning): Stretch {
  return drawStretch(seed, screen, tuning, screen > 0 ? drawStretch(seed, screen - 1, tuning) : undefined);
}

function planScreen(seed: number, screen: number, tuning: ClimbTuning, twist: readonly Stretch[]): ScreenPlan {
  const random = randomFor(seed + 1, screen);
  const difficulty = Math.min(1, screen / tuning.lastStretch);
  const across = ((random() < 0.5 ? -1 : 1) * tuning.climbWidth) / DESIGN.width;
  const [start, pace] = [random(), lerp(0.6, 1, difficulty)];
  const plan: ScreenPlan = { platforms: [], dangers: [] };

  const isTwisted = twist.length > 0 && screen % 2 === 1 && screen < TWISTED_SCREENS;
  for (const thing of thingsOf(
    isTwisted ? twist[Math.floor(random() * twist.length)]! : stretchAt(seed, screen, tuning),
  )) {
    const y = (screen + thing.y / DESIGN.height) * tuning.screenHeight;
    const motion = { range: thing.range ?? 0, phase: (thing.phase ?? 0) + start };
    if ("danger" in thing) {
      const danger = planDanger(thing.danger, thing.x * across, y, 0, tuning);
      plan.dangers.push({ ...danger, ...motion, speed: tuning.patrolSpeed * pace, trait: thing.trait ?? null });
      continue;
    }
    const isPrize = thing.booster === "any";
    if (isPrize && random() >= tuning.boosterChance) continue;
    const width = thing.width ?? lerp(tuning.firstPlatform, tuning.lastPlatform, difficulty);
    const edge = (tuning.climbWidth - width) / 2;
    // Plain steps stand a little differently each time.
    const x = clamp(thing.x * across + (thing.width ? 0 : 0.5 * (random() - 0.5)), -edge, edge);
    plan.platforms.push({
      ...planPlatform(thing.platform, x, y, width, tuning),
      ...motion,
      speed: tuning.glideSpeed * pace,
      onPath: !isPrize && PLATFORM_RULES[thing.platform].bounces,
      booster: isPrize
        ? pickWeighted(BOOSTERS, (name) => tuning[`${name}Weight`], random)
        : ((thing.booster as "spring" | undefined) ?? null),
    });
  }
  // The first screen's first step is the floor.
  plan.platforms = plan.platforms.slice(screen === 0 ? 1 : 0).sort((a, b) => a.y - b.y);
  plan.dangers.sort((a, b) => a.y - b.y);
  return plan;
}

export function generate(seed: string, tuning: ClimbTuning): ClimbCourse {
  const hash = hashText(seed);
  const twist = CLIMB_TWISTS[weekdayOf(seed) ?? -1] ?? [];
  const screenAt = (screen: number): ScreenPlan => planScreen(hash, screen, tuning, twist);
  return {
    finish: null,
    screenAt,
    startAt: (screen) => ({ x: screen === 0 ? 0 : screenAt(screen).platforms[0]!.x, y: screen * tuning.screenHeight }),
    arrivalAbove: (height) => arrivalNearBase(height, tuning),
  };
}
