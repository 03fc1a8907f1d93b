import type { Mover } from "../../../physics/crossing";
import type { Pool } from "../../../physics/slide";
import type { Contact } from "../../../physics/sweep";
import type { Vector } from "../../../physics/vector";
import type { RunEvent } from "../../../simulation/events";
import type { Player, Run } from "../../../simulation/run";
import type { BlockPlan, StackCourse } from "./course";
import type { BlockKind, EventOf, ObstacleKind } from "./kinds";
import type { BlockMotion } from "./motion";
import type { Tower } from "./tower";
import type { StackTuning } from "./tuning";
import type { FightEventType } from "../../../simulation/fight";
import type { Role, StackFight } from "./fight/state";

/** Whatever crosses the field: a block, or an obstacle. */
export interface Block extends Mover {
  /** Null for a block. */
  obstacle: ObstacleKind | null;
  motion: BlockMotion;
  /** The tick from which it could be jumped for. */
  sentAt: number;
  velocity: Vector;
  /** Ticks it has travelled. */
  age: number;
  /** The age at which a tap lands the penguin on its centre, or clears an obstacle best. `NEVER` if it must not be jumped for. */
  centreTap: number;
  /** The age before which a jump comes down before the block arrives. */
  earliestTap: number;
  /** -1 is leftward, 1 is rightward. */
  heading: number;
  rebounded: boolean;
  /** Set on a thing that only a boss sends. */
  role?: Role;
}

/** Each player has a field, a tower and a stream of blocks to themselves. The tower is `score` blocks high. */
export interface Stacker extends Player {
  fight?: StackFight;
  tower: Tower;
  /** The oncoming block's plan, or the next one's while `block` is null. */
  plan: BlockPlan;
  block: Block | null;
  /** How many of the plan's obstacles have gone by, and the last of them while it leaves the field. */
  passed: number;
  leaving: Block | null;
  /** The next block of a volley is on its way before this one is landed on. This is the age that it has reached. */
  lead: number;
  /** How far the tower leans, from -1 to 1. Crooked landings add to it, and perfects take from it. */
  lean: number;
  /** How far to the side the tower's top has carried the penguin, and how far a slippery block adds to its lean. */
  shift: number;
  slide: number;
  /** Fish in a row, towards the next shield. */
  fish: number;
  /** Hits that have been forgiven since the last introduction. */
  forgiven: number;
  /** Ticks until the next block appears or, after a hit, until the penguin flies. */
  wait: number;
  /** The jump flag: granted when a block appears, spent by the jump. */
  canJump: boolean;
  /** Landings still to be taught. While there are any, a jump that comes too early is given back. */
  lessons: number;
  /** In the air on a jump that will be given back. The block waits for it. */
  practising: boolean;
  /** A jump for the latest block has been given back. */
  wasEarly: boolean;
  /** The tick in which a tap would have met the latest block's centre. */
  centreTick: number;
  /** How many ticks after `centreTick` the jump came; null until it has. */
  tapError: number | null;
  /** Landings that count towards a level's feat. */
  feat: number;
  /** Perfects in a row. */
  streak: number;
  shields: number;
  /** Free blocks that a boost still has to give, and the ticks that the next has been growing. */
  freeBlocks: number;
  lifted: number;
  /** Free blocks that wait, because the next block may not be skipped. */
  boostDue: number;
  tally: Record<"blocks" | "perfects" | "streak" | "boosts" | "saves", number> &
    /** The landings on each special kind, and the fish taken. A count is missing until it is above 0. */
    Partial<Record<BlockKind | "fish", number>>;
  /** Knocked off, and lying still on the floor. */
  resting: boolean;
  /** The last tick's contacts with the tower and the field. */
  contacts: Pool<Contact>;
  /** The latest contact with an oncoming block. */
  blockContact: Contact;
}

/** The comment beside a type says what the event's `amount` is, if it has one. */
export type StackEventType =
  | EventOf<BlockKind>
  | FightEventType
  | "appear" // the block's speed
  | "rush"
  | "beep" // the beeps still to come before the tap
  | "spring"
  | "dive"
  | "clear"
  | "fish" // the fish towards the next shield
  | "rebound" // the block's new speed
  | "jump"
  | "refund"
  | "land" // the block's width
  | "perfect" // the streak
  | "boost" // the streak
  | "lift" // the free blocks so far
  | "shield"
  | "saved" // the block's velocity
  | "hit" // the block's velocity
  | "bump" // the speed of the impact
  | "finish";

export interface StackRun extends Run {
  tuning: StackTuning;
  course: StackCourse;
  players: Stacker[];
  events: RunEvent<StackEventType>[];
}

export function towerTop(player: Stacker, tuning: StackTuning): number {
  return player.score * tuning.blockHeight;
}

/** Whether a player has got past a block or an obstacle since they were as `then`. */
export function hasGotPast({ score, passed, fight }: Stacker, then: Stacker): boolean {
  return fight ? fight.met > then.fight!.met : score > then.score || passed > then.passed;
}
