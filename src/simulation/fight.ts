import { emit } from "./events";
import type { Player, Run } from "./run";
import { ticksIn } from "./time";
import type { Vector } from "../physics/vector";
import type { Course } from "./course";

// What the boss fights of all games share: health, phases and the acts around the attacks. docs/bosses.md describes them.

export const BOSSES = ["walrus", "yeti", "narwhal", "hare", "bear", "owl", "puffin", "mammoth", "fox"] as const;
export type Boss = (typeof BOSSES)[number];

export const PHASES = 3;

/** A level's `fight`. */
export interface FightPlan<Name extends Boss = Boss> {
  boss: Name;
  /** For each phase. */
  health: [number, number, number];
  /** The feat asks for this many of the boss's hardest hit. */
  bigHits: number;
}

/** What every boss does. Each adds acts of its own, for its attacks. */
type SharedAct = "enter" | "wait" | "hurt" | "rage" | "beaten";

/** How one player's fight stands. Each game adds its own fields. */
export interface Fight<Act extends string = string> {
  boss: Boss;
  health: number;
  /** The health with which each phase begins. The first is its full health. */
  phaseStarts: readonly number[];
  /** From 1. */
  phase: number;
  /** It began in a later phase than the first, and so wins only the finish star. */
  isContinued: boolean;
  bigHits: number;
  /** What the boss is doing, and the tick in which it began. */
  act: Act | SharedAct;
  actAt: number;
}

/**
 * "bossTell" signals an attack, and its `amount` says which. "bossCharge" is a step towards a hit, "bossOpen" says that one can now land, and
 * "bossMiss" that a try has failed. The `amount` of "bossHurt" is the harm done, and that of "bossRage" the new phase.
 */
export type FightEventType =
  | "bossEnter"
  | "bossTell"
  | "bossAttack"
  | "bossCharge"
  | "bossOpen"
  | "bossMiss"
  | "bossHurt"
  | "bossRage"
  | "bossBeaten";

/** How long the shared acts last. */
export const ACT_TICKS = { enter: ticksIn(2400), hurt: ticksIn(700), rage: ticksIn(1900), beaten: ticksIn(2600) };

type Fighter = Player & { fight: Fight };

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** `from` is a setup's head start: the number of phases that are skipped. */
export function startFight({ boss, health }: FightPlan, from: number): Fight<never> {
  const phaseStarts = health.map((_, phase) => sum(health.slice(phase)));
  const skipped = Math.min(PHASES - 1, Math.floor(from));
  return {
    boss,
    health: phaseStarts[skipped]!,
    phaseStarts,
    phase: skipped + 1,
    isContinued: skipped > 0,
    bigHits: 0,
    act: "enter",
    actAt: 0,
  };
}

/** The finish and the goals of a fight with this many fish. Its distance is the harm done. */
export function fightCourse({ health, bigHits: target }: FightPlan, fish: number): Required<Course> {
  return {
    finish: sum(health),
    goals: { fish, featOf: ({ fight }) => ({ count: fight!.bigHits, target, isLimit: false, isTime: false }) },
  };
}

/** Ticks since the boss began its act. */
export function actAge({ tick }: Pick<Run, "tick">, { actAt }: Fight): number {
  return tick - actAt;
}

/** Has the boss begin an act. */
export function beginAct<F extends Fighter>(
  run: Run,
  player: F,
  act: F["fight"]["act"],
  event?: FightEventType,
  amount?: number,
): void {
  player.fight.act = act;
  player.fight.actAt = run.tick;
  if (event) emit(run, event, player, player.body, amount);
}

/** Harms the boss at a place. A hit ends at most one phase, and what is left of it is lost. */
export function hurtBoss(run: Run, player: Fighter, at: Vector, harm: number, isBig: boolean): void {
  const { fight } = player;
  const phaseEnd = fight.phaseStarts[fight.phase] ?? 0;
  fight.health = Math.max(phaseEnd, fight.health - harm);
  if (isBig) fight.bigHits++;
  emit(run, "bossHurt", player, at, harm);
  if (fight.health === 0) {
    player.tally[fight.boss] = 1;
    beginAct(run, player, "beaten", "bossBeaten");
  } else if (fight.health === phaseEnd) beginAct(run, player, "rage", "bossRage", ++fight.phase);
  else beginAct(run, player, "hurt");
}

/**
 * Plays a tick of a shared act, and says whether the boss is in one that leaves it no attack. Once its defeat has been
 * played, the player has finished.
 */
export function stepSharedAct(run: Run, player: Fighter): boolean {
  const { fight } = player;
  if (!(fight.act in ACT_TICKS)) return false;
  const age = actAge(run, fight);
  if (fight.act === "enter" && age === 0) emit(run, "bossEnter", player, player.body);
  if (age < ACT_TICKS[fight.act as keyof typeof ACT_TICKS]) return true;
  if (fight.act !== "beaten") beginAct(run, player, "wait");
  else {
    player.finished = true;
    emit(run, "finish", player, player.body);
  }
  return player.finished;
}
