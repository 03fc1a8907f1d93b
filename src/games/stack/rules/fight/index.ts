import {
  actAge,
  beginAct,
  fightCourse,
  hurtBoss,
  PHASES,
  startFight,
  stepSharedAct,
  type FightPlan,
} from "../../../../simulation/fight";
import { isDone } from "../../../../simulation/run";
import type { Conditions } from "../../../../simulation/ruleset";
import type { Setup } from "../../../../simulation/setup";
import { NEVER, ticksIn } from "../../../../simulation/time";
import { planBlock, type BlockPlan } from "../course";
import { collideWithBlock } from "../landing";
import { conditionsOfLevel } from "../level";
import type { StackLevel } from "../level-schema";
import { createRun } from "../start";
import type { Block, Stacker, StackRun } from "../state";
import { stepPlayer } from "../step";
import type { StackTuning } from "../tuning";
import { BEAR } from "./bear";
import { HARE } from "./hare";
import { LEAST_TELL, obstaclePlan } from "./moves";
import { NARWHAL } from "./narwhal";
import { OWL } from "./owl";
import { GAINS, type BossRules, type Fighter, type StackBoss } from "./state";
import { WALRUS } from "./walrus";
import { YETI } from "./yeti";

// A fight in Stack. The level's blocks are the boss's script: it sends those of its phase over and over, one thing at a
// time, and turns some of them into moves of its own.

export const BOSS_RULES: Record<StackBoss, BossRules> = {
  walrus: WALRUS,
  yeti: YETI,
  narwhal: NARWHAL,
  hare: HARE,
  bear: BEAR,
  owl: OWL,
};

export const SHOT_TICKS = ticksIn(330);

/** For each phase, a plan for each thing in turn. `block` is the index in the level of the block that it comes from. */
type Scripts = readonly (readonly (BlockPlan & { block: number })[])[];

/** A phase that has no block of its own has those of the phase before, or else the first that there are. */
function scriptsOf({ blocks }: StackLevel, run: Conditions<StackRun>): Scripts {
  const phaseOf = (index: number): number => blocks[index]!.phase ?? 1;
  const phases = blocks.map((_, index) => phaseOf(index));
  return Array.from({ length: PHASES }, (_, i) => {
    const phase = Math.max(Math.min(...phases), ...phases.filter((each) => each <= i + 1));
    return blocks.flatMap((_block, block) => {
      if (phaseOf(block) !== phase) return [];
      const plan = run.course.blockAt(block);
      const wait = Math.max(LEAST_TELL, plan.wait);
      const obstacles = plan.obstacles.map((obstacle) => obstaclePlan(run, obstacle, plan.pace, wait));
      return [...obstacles, { ...plan, wait, obstacles: [], introduces: [], beat: 0 }].map((each) => ({
        ...each,
        block,
      }));
    });
  });
}

export function conditionsOfFight(level: StackLevel, standard: StackTuning): Conditions<StackRun> {
  const asLevel = conditionsOfLevel(level, standard);
  const scripts = scriptsOf(level, asLevel);
  // A landing plans the next block, but here the boss has the last word on that.
  const standIn = planBlock("plain", 1, 1, asLevel.tuning);
  const course = {
    ...fightCourse(level.fight!, asLevel.course.goals!.fish),
    blockAt: () => standIn,
    extremesAt: () => [],
    stepFighter: (run: StackRun, player: Stacker, tapped: boolean) =>
      stepFighter(run, player as Fighter, tapped, scripts),
  };
  return { tuning: asLevel.tuning, course };
}

export function createFightRun(setup: Setup, plan: FightPlan<StackBoss>, conditions: Conditions<StackRun>): StackRun {
  const run = createRun({ ...setup, from: 0 }, conditions);
  for (const player of run.players)
    player.fight = {
      ...startFight(plan, setup.from),
      boss: plan.boss,
      move: { plan: player.plan, role: null },
      queued: null,
      cursor: 0,
      rounds: 0,
      scripted: 0,
      met: 0,
      gain: GAINS.none,
      combo: 0,
      pick: 0,
      shot: { x: 0, y: 0, harm: 0, isBig: false },
    };
  return run;
}

function stepFighter(run: StackRun, player: Fighter, tapped: boolean, scripts: Scripts): void {
  if (isDone(player)) return stepPlayer(run, player, tapped);
  const { fight, block, tally } = player;
  const boss = BOSS_RULES[fight.boss];
  if (!block) prepareMove(run, player, scripts);
  const { saves } = tally;
  stepPlayer(run, player, tapped, collide);

  if (!block && player.block) beginAttack(run, player, player.block);
  if (!block || player.block || player.state === "out") return;
  player.wait = NEVER;
  if (tally.saves > saves) {
    fight.combo = player.slide = 0;
    return beginAct(run, player, "wait");
  }
  fight.met++;
  if (fight.act !== "attack") return;
  beginAct(run, player, "wait");
  boss.after?.(run, player, block, scripts[fight.phase - 1]![fight.cursor]!);
}

function collide(run: StackRun, player: Stacker, block: Block): void {
  if (!BOSS_RULES[player.fight!.boss].collide?.(run, player as Fighter, block)) collideWithBlock(run, player, block);
}

/** Plays the boss's part of a tick in which nothing is oncoming. Only at the end of a tell is something sent. */
function prepareMove(run: StackRun, player: Fighter, scripts: Scripts): void {
  const { fight } = player;
  if (fight.act === "tell") return;
  player.wait = NEVER;
  if (fight.act === "rage") {
    fight.cursor = fight.combo = 0;
    fight.queued = null;
  }
  if (fight.act === "shot" && actAge(run, fight) >= SHOT_TICKS)
    hurtBoss(run, player, fight.shot, fight.shot.harm, fight.shot.isBig);
  else if (!stepSharedAct(run, player) && fight.act === "wait" && isFieldClear(player)) beginTell(run, player, scripts);
}

/** Whether the penguin stands, and nothing is still leaving the field that has to come back or that is the boss itself. */
function isFieldClear({ state, leaving, fight }: Fighter): boolean {
  return state === "idle" && !(leaving && (leaving.role || fight.queued));
}

function beginTell(run: StackRun, player: Fighter, scripts: Scripts): void {
  const { fight } = player;
  const script = scripts[fight.phase - 1]!;
  if (fight.queued) fight.move = fight.queued;
  else {
    const plan = script[fight.cursor]!;
    fight.cursor = (fight.cursor + 1) % script.length;
    fight.rounds += Number(fight.cursor === 0);
    fight.scripted = plan.block;
    fight.move = BOSS_RULES[fight.boss].choose?.(run, player, plan) ?? { plan, role: null };
  }
  fight.queued = null;
  player.plan = fight.move.plan;
  player.passed = 0;
  player.wait = player.plan.wait;
  beginAct(run, player, "tell", "bossTell", fight.move.role ? 2 : player.plan.obstacles.length);
}

function beginAttack(run: StackRun, player: Fighter, block: Block): void {
  const { fight } = player;
  if (fight.move.role) block.role = fight.move.role;
  fight.gain = GAINS.none;
  BOSS_RULES[fight.boss].shape?.(run, player, block);
  beginAct(run, player, "attack", "bossAttack");
}
