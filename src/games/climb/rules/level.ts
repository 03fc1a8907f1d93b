import { SKIN } from "../../../physics/slide";
import type { Conditions } from "../../../simulation/ruleset";
import { lengthOf, type Run } from "../../../simulation/run";
import { TICK } from "../../../simulation/time";
import { planDanger, planPlatform, type ClimbCourse } from "./course";
import { topOf, xAt, type DangerPlan, type PlatformPlan } from "./entities";
import { DANGER_RULES, PLATFORM_RULES, traitRules } from "./kinds";
import type { ClimbFeat, ClimbLevel } from "./level-schema";
import type { Climber, ClimbRun } from "./state";
import type { ClimbTuning } from "./tuning";
import type { FeatCount } from "../../../simulation/course";
import { asArena } from "./fight";

export const USUAL_CLIMB_FEAT: ClimbFeat = { of: "throws", count: 0 };

/** A field with this value plays the same as no field. */
export const CLIMB_DEFAULTS = {
  feat: USUAL_CLIMB_FEAT,
  dangers: [],
  kind: "plain",
  booster: null,
  fish: false,
  phase: 0,
};

const RULE_CHANGES: Record<NonNullable<ClimbLevel["rule"]>, Partial<ClimbTuning>> = {
  "low gravity": { climbGravity: 15, bounceSpeed: 11.4, springSpeed: 14.5, lossDepth: 7.4 },
  icy: { coasting: 6, steerGain: 20 },
  flood: { floodSpeed: 1.8 },
  hurry: { climbGravity: 40, bounceSpeed: 16.9, springSpeed: 23, steerSpeed: 8.4, steerGain: 52, coasting: 36 },
};

/** Groups things into stretches of a height, each lowest first. An empty stretch is a hole in the array. */
export function byStretch<Thing extends { y: number }>(things: readonly Thing[], height: number): Thing[][] {
  const stretches: Thing[][] = [];
  for (const thing of things.toSorted((a, b) => a.y - b.y))
    (stretches[Math.max(0, Math.floor(thing.y / height))] ??= []).push(thing);
  return stretches;
}

/** A feat's count is the least number of monsters to beat, or else the most that is allowed. */
function countFeat({ of, count: target }: ClimbFeat, player: Climber, run: Run): FeatCount {
  const { bounces, throws, cracks, bumps, repeats, tally } = player;
  const seconds = lengthOf(run) * TICK;
  const count = { monsters: tally.monsters, seconds, bounces, throws, cracks, bumps, repeats }[of];
  return { count, target, isLimit: of !== "monsters", isTime: of === "seconds" };
}

export function conditionsOfLevel(level: ClimbLevel, standard: ClimbTuning): Conditions<ClimbRun> {
  const tuning: ClimbTuning = { ...standard, ...(level.rule && RULE_CHANGES[level.rule]) };
  const platforms = level.platforms
    .map(({ kind = "plain", x, y, width, booster = null, fish = false, ...own }): PlatformPlan => {
      const { bounces, moves } = PLATFORM_RULES[kind];
      const { range = tuning.glideRange, speed = tuning.glideSpeed, phase = 0 } = own;
      const motion = { range: moves ? range : 0, speed, phase };
      return { ...planPlatform(kind, x, y, width, tuning), ...motion, booster, fish, onPath: bounces };
    })
    .sort((a, b) => a.y - b.y);
  const dangers = (level.dangers ?? [])
    .map(({ kind, x, y, phase = 0, ...own }): DangerPlan => {
      const usual = planDanger(kind, x, y, phase, tuning);
      const trait = DANGER_RULES[kind].canBeBeaten ? (own.trait ?? null) : null;
      const range = traitRules(trait).chases ? 0 : (own.range ?? usual.range);
      return { ...usual, range, speed: own.speed ?? usual.speed, trait };
    })
    .sort((a, b) => a.y - b.y);
  const screens = {
    platforms: byStretch(platforms, tuning.screenHeight),
    dangers: byStretch(dangers, tuning.screenHeight),
  };
  /** From the cloud that ends a flight to the top of the head after a bounce on it. */
  const clearance = (tuning.bounceSpeed * tuning.bounceSpeed) / (2 * tuning.climbGravity) + tuning.climbHeight;

  const course: ClimbCourse = {
    finish: level.finish,
    goals: {
      fish: platforms.filter(({ fish }) => fish).length,
      featOf: (player, run) => countFeat(level.feat ?? USUAL_CLIMB_FEAT, player as Climber, run),
    },
    screenAt: (index) => ({ platforms: screens.platforms[index] ?? [], dangers: screens.dangers[index] ?? [] }),
    startAt(from) {
      const step = platforms.findLast((platform) => platform.onPath && topOf(platform) <= from);
      return step ? { x: xAt({ ...step, homeX: step.x }, 0), y: topOf(step) } : { x: 0, y: 0 };
    },
    arrivalAbove(height) {
      let cloud = height - tuning.cloudDrop;
      for (const danger of dangers) if (danger.y < cloud + clearance) cloud = Math.max(cloud, topOf(danger) + SKIN);
      return cloud + tuning.cloudDrop;
    },
  };
  return { tuning, course: level.fight ? asArena(course, level.fight) : course };
}
