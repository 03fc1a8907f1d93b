import { beginAct, fightCourse, startFight, stepSharedAct, type FightPlan } from "../../../../simulation/fight";
import type { ClimbRun } from "../state";
import { FOX } from "./fox";
import { MAMMOTH } from "./mammoth";
import { blockSnowballs, glide, moveDrops } from "./moves";
import { PUFFIN } from "./puffin";
import type { BossRules, ClimbBoss, ClimbFight, Fighter } from "./state";
import { NEVER } from "../../../../simulation/time";
import { harmIn } from "../../../../simulation/run";
import type { ClimbCourse } from "../course";

// A fight in Climb. The level's platforms are its arena, where the floor stays and no mist rises.

export const BOSS_RULES: Record<ClimbBoss, BossRules> = { puffin: PUFFIN, fox: FOX, mammoth: MAMMOTH };

/** The bottom of the picture, how much has to show above that, and the height at which every flight ends. */
export const ARENA = { line: -1.7, sight: 14.4, arrival: 5.5 };
const BOSS_SIZE = { width: 1.9, height: 2.1 };
const RETREAT_SPEED = 9;

/** Every phase begins on the floor. */
export function asArena(course: ClimbCourse, plan: FightPlan): ClimbCourse {
  return {
    ...course,
    ...fightCourse(plan, course.goals!.fish),
    startAt: () => ({ x: 0, y: 0 }),
    arrivalAbove: () => ARENA.arrival,
  };
}

export function createFight(plan: FightPlan<ClimbBoss>, from: number): ClimbFight {
  const place = { x: 0, y: BOSS_RULES[plan.boss].home };
  return {
    ...startFight(plan, from),
    ...BOSS_SIZE,
    ...place,
    boss: plan.boss,
    previous: place,
    heading: 1,
    pairs: 0,
    drops: [],
    whirls: { entry: 0, exit: 0, opensAt: NEVER, ball: null },
    isLifted: false,
    flungFrom: null,
  };
}

/** Plays the boss's part of a tick, once the climber has moved. */
export function stepFight(run: ClimbRun, player: Fighter): void {
  const { fight } = player;
  const boss = BOSS_RULES[fight.boss];
  fight.previous = { x: fight.x, y: fight.y };
  if (stepSharedAct(run, player)) {
    // Nothing harms the climber while the boss is not fighting.
    Object.assign(fight, { drops: [], isLifted: false, flungFrom: null });
    if (fight.act !== "beaten") glide(fight, fight.x, boss.home, RETREAT_SPEED);
  } else {
    if (fight.act === "wait") beginAct(run, player, "move");
    boss.step(run, player);
    moveDrops(run, player);
    blockSnowballs(run, player);
  }
  player.score = harmIn(fight);
}
