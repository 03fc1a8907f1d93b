import type { Box } from "../../../physics/body";
import type { Mover } from "../../../physics/crossing";
import { TICK, TICK_MS } from "../../../simulation/time";
import type { ClimbTuning } from "./tuning";

interface PlatformRule {
  bounces: boolean;
  /** It is gone for whoever has touched it. */
  once: boolean;
  moves: boolean;
  /** The event of a touch, which has its own sound and motion. */
  event: string;
}

/** The kinds of platform that a course can hold. Their looks are in ../view/platforms.ts. */
export const PLATFORMS = {
  plain: { bounces: true, once: false, moves: false, event: "bounce" },
  moving: { bounces: true, once: false, moves: true, event: "glide" },
  breaking: { bounces: false, once: true, moves: false, event: "break" },
  vanishing: { bounces: true, once: true, moves: false, event: "vanish" },
  /** Solid from every side. */
  ledge: { bounces: true, once: false, moves: false, event: "bounce" },
  /** It comes and goes by the clock. */
  blinking: { bounces: true, once: false, moves: false, event: "glide" },
} as const satisfies Record<string, PlatformRule>;

export type PlatformKind = keyof typeof PLATFORMS;

export const BOOSTERS = ["spring", "trampoline", "feather", "jetpack"] as const;
export const DANGERS = ["monster", "hole", "ufo"] as const;
export type Booster = (typeof BOOSTERS)[number];
export type DangerKind = (typeof DANGERS)[number];

/** A monster may follow the climber, shrug off snowballs, or be too sharp to stomp. */
export const TRAITS = ["chaser", "shielded", "spiky"] as const;
export type Trait = (typeof TRAITS)[number];

/** A thing as a course lays it out. It goes to and fro by `range` to each side of `x`, by the tick alone. */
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

/** A thing in a run: `x` is where it is now. */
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
  return PLATFORMS[platform.kind].once && (platform.touchedBy & (1 << player)) !== 0;
}

/** The same place, or the same distance, within the field: leaving one side is entering the other. */
export function wrap(x: number, { climbWidth }: ClimbTuning): number {
  return x - climbWidth * Math.round(x / climbWidth);
}

/** For how much longer a blinking platform is there, as a share of its period. Below 0 it is away. */
export function blinkLeft({ phase }: Platform, tick: number, { blinkPeriod, blinkShare }: ClimbTuning): number {
  const turns = phase + (tick * TICK_MS) / blinkPeriod;
  return blinkShare - (turns - Math.floor(turns));
}

export function isAway(platform: Platform, tick: number, tuning: ClimbTuning): boolean {
  return platform.kind === "blinking" && blinkLeft(platform, tick, tuning) < 0;
}
