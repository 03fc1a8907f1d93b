import type { Box } from "../../../physics/body";
import type { Mover } from "../../../physics/crossing";
import { TICK } from "../../../simulation/time";
import { PLATFORM_RULES, type Booster, type DangerKind, type PlatformKind, type Trait } from "./kinds";
import type { ClimbTuning } from "./tuning";

/** A platform or a danger as a course lays it out. It patrols `range` to each side of `x`, and its place depends only on the tick. */
export interface EntityPlan extends Box {
  range: number;
  speed: number;
  phase: number;
}

export interface PlatformPlan extends EntityPlan {
  kind: PlatformKind;
  /** Part of a way up that the bot can take. */
  onPath: boolean;
  booster: Booster | null;
  /** A fish lies on it, until a climber touches it. */
  fish: boolean;
}

export interface DangerPlan extends EntityPlan {
  kind: DangerKind;
  trait: Trait | null;
}

/** A platform or a danger in a run. `x` is where it is now, and `homeX` the middle of its patrol. */
export interface Patroller extends EntityPlan, Mover {
  homeX: number;
}

export interface Platform extends PlatformPlan, Patroller {
  /** One bit for each player: who has touched it, and who has taken its booster. */
  touchedBy: number;
  takenBy: number;
  /** The tick of the latest touch. */
  touchedAt: number;
}

export interface Danger extends DangerPlan, Patroller {
  /** The tick in which a monster was beaten. It is still there for both players in that tick. */
  beatenAt: number;
  heard: boolean;
}

export const FLOOR_ID = 0;

export function xAt({ homeX, range, speed, phase }: Omit<Patroller, keyof Mover>, tick: number): number {
  if (range === 0) return homeX;
  const laps = phase + (tick * TICK * speed) / (4 * range);
  return homeX + range * (4 * Math.abs(laps - Math.round(laps)) - 1);
}

export function topOf(platform: Box): number {
  return platform.y + platform.height;
}

export function isGoneFor(platform: Platform, player: number): boolean {
  return (platform.touchedBy & (1 << player)) !== 0 && PLATFORM_RULES[platform.kind].once;
}

/** Brings a place or a distance within the field, whose two sides are joined. */
export function wrap(x: number, { climbWidth }: ClimbTuning): number {
  return x - climbWidth * Math.round(x / climbWidth);
}

/** Whether a platform that comes and goes is away in a tick. */
export function isAway(platform: Platform, tick: number, tuning: ClimbTuning): boolean {
  const { timeLeft } = PLATFORM_RULES[platform.kind];
  return timeLeft !== null && timeLeft(platform, tick, tuning) < 0;
}
