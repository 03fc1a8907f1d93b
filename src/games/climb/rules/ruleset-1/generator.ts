import { clamp, lerp } from "../../../../physics/scalar";
import { hashText, pickWeighted, randomFor } from "../../../../simulation/random";
import { arrivalNearBase, planDanger, planPlatform, type ClimbCourse, type ScreenPlan } from "../course";
import { wrap, type PlatformPlan } from "../entities";
import type { PlatformKind } from "../kinds";
import type { ClimbTuning } from "../tuning";
import { pickLayout, type LayoutContext } from "./layouts";

export const LAST_TIER = 3;

// The kinds that this ruleset draws from, in the order of the draw. Each has a weight of its name in the tuning.
const EXTRA_PLATFORMS = ["plain", "moving", "breaking", "vanishing"] as const;
const BOOSTER_KINDS = ["spring", "trampoline", "feather", "jetpack"] as const;
const DANGER_KINDS = ["monster", "hole", "ufo"] as const;

/** `difficulty` runs from 0 in the first tier to 1 in the last. */
function weightOf(kind: (typeof EXTRA_PLATFORMS)[number], difficulty: number, tuning: ClimbTuning): number {
  if (kind === "plain") return lerp(tuning.plainWeight, 1, difficulty);
  return tuning[`${kind}Weight`] * lerp({ moving: 1 / 3, breaking: 0.5, vanishing: 0 }[kind], 1, difficulty);
}

/** Each tier is longer than the last. */
export function tierOf(screen: number, { tierLength }: ClimbTuning): number {
  return [1, 3, 6].filter((lengths) => screen >= lengths * tierLength).length;
}

/** Where a screen's first step is. It comes from the index alone, so the screen below can lead up to it. */
function anchorOf(seed: number, screen: number, { anchorRange }: ClimbTuning): number {
  return screen === 0 ? 0 : lerp(-anchorRange, anchorRange, randomFor(seed, screen)());
}

/** One screen of the world: a guaranteed path from its anchor to the next screen's, and whatever stands around that. */
function planScreen(seed: number, screen: number, tuning: ClimbTuning): ScreenPlan {
  const random = randomFor(seed + 1, screen);
  const tier = tierOf(screen, tuning);
  const difficulty = tier / LAST_TIER;
  const [from, to] = [anchorOf(seed, screen, tuning), anchorOf(seed, screen + 1, tuning)];
  const context: LayoutContext = {
    random,
    tuning,
    difficulty,
    from,
    to,
    gap: lerp(tuning.firstGap, tuning.lastGap, difficulty),
  };
  const layout = pickLayout(context, screen, tier);
  const base = screen * tuning.screenHeight;
  const steps = Math.round(tuning.screenHeight / layout.gap);
  const width = lerp(tuning.firstPlatform, tuning.lastPlatform, difficulty);
  const hasDanger = layout.dangers.length > 0;
  const platforms: PlatformPlan[] = [];

  function add(kind: PlatformKind, x: number, height: number, onPath: boolean): PlatformPlan {
    const range = kind === "moving" ? tuning.glideRange : 0;
    const edge = (tuning.climbWidth - width) / 2 - tuning.edgeMargin - range;
    const motion = { range, speed: tuning.glideSpeed * lerp(0.55, 1, difficulty), phase: random() };
    const platform = { ...planPlatform(kind, clamp(x, -edge, edge), base + height, width, tuning), ...motion, onPath };
    platforms.push(platform);
    return platform;
  }

  const path = [add("plain", from, 0, true)];
  for (let step = 1; step < steps; step++) {
    const last = path.at(-1)!;
    const height = (step * tuning.screenHeight) / steps;
    // Below a danger the way up keeps to one lane, away from it.
    const inLane = hasDanger && height < tuning.dangerTop;
    const slack = (steps - step) * tuning.stride;
    const wanted = inLane ? from + ((step % 2 ? 1 : -1) * tuning.laneWidth) / 2 : layout.x(step, steps, last.x);
    const x = clamp(clamp(wanted, to - slack, to + slack), last.x - tuning.stride, last.x + tuning.stride);
    const kind = layout.kind(step);
    // A moving step needs a plain one below it, on which the player can wait for it.
    path.push(add(kind === "moving" && (inLane || last.kind !== "plain") ? "plain" : kind, x, height, true));
  }

  const dangers = layout.dangers.map((side) => {
    const kind = tier === 0 ? "monster" : pickWeighted(DANGER_KINDS, (name) => tuning[`${name}Weight`], random);
    const x = clamp(wrap(from + side * tuning.dangerDistance, tuning), -tuning.sideRange, tuning.sideRange);
    return planDanger(kind, x, base + tuning.dangerBottom, random(), tuning);
  });

  // The rest stands on the far side from the way up, so that it never blocks it.
  const extraKind = (): PlatformKind =>
    pickWeighted(EXTRA_PLATFORMS, (kind) => weightOf(kind, difficulty, tuning), random);
  const boosted = screen > 0 && !hasDanger && random() < tuning.boosterChance ? Math.floor(random() * (steps / 2)) : -1;
  path.forEach((step, i) => {
    const height = ((i + lerp(0.4, 0.6, random())) * tuning.screenHeight) / steps;
    const x = wrap((step.x + (path[i + 1]?.x ?? to)) / 2 + tuning.climbWidth / 2 + lerp(-1, 1, random()), tuning);
    const nearDanger = hasDanger && height > tuning.dangerBottom - 1.5 && height < tuning.dangerTop + 0.6;
    if (i === boosted)
      add("plain", x, height, false).booster = pickWeighted(BOOSTER_KINDS, (name) => tuning[`${name}Weight`], random);
    else if (
      layout.extras &&
      !nearDanger &&
      base + height > 1 &&
      random() < lerp(tuning.firstExtras, tuning.lastExtras, difficulty)
    )
      add(extraKind(), x, height, false);
  });
  // The first screen's first step is the floor.
  return { platforms: platforms.slice(screen === 0 ? 1 : 0).sort((a, b) => a.y - b.y), dangers };
}

export function generate(seed: string, tuning: ClimbTuning): ClimbCourse {
  const hash = hashText(seed);
  return {
    finish: null,
    screenAt: (screen) => planScreen(hash, screen, tuning),
    startAt: (screen) => ({ x: anchorOf(hash, screen, tuning), y: screen * tuning.screenHeight }),
    arrivalAbove: (height) => arrivalNearBase(height, tuning),
  };
}
