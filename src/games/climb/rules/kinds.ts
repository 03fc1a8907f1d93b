import { vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { TICK_MS } from "../../../simulation/time";
import type { Platform } from "./entities";
import { takeOff } from "./flight";
import type { Climber, ClimbEventType, ClimbRun } from "./state";
import type { ClimbTuning } from "./tuning";

// What each kind of platform, booster and danger does. Its look, sound and words are in ../kinds.ts, and a ruleset's
// generator or a level decides where it stands.

interface PlatformRules<Event extends string> {
  /** The event of a landing on it. */
  event: Event;
  bounces: boolean;
  /** It is gone for whoever has touched it. */
  once: boolean;
  moves: boolean;
  /** It also stops a climber from below and from the side. */
  isSolid: boolean;
  height(tuning: ClimbTuning): number;
  /** For a kind that comes and goes: how much longer it is there, as a share of its period. Below 0 it is away. */
  timeLeft: ((platform: Platform, tick: number, tuning: ClimbTuning) => number) | null;
}

/** A kind that is like a plain platform in all that it does not mention. */
function platformKind<Event extends string>(
  event: Event,
  own: Partial<PlatformRules<NoInfer<Event>>> = {},
): PlatformRules<Event> {
  const height = ({ platformHeight }: ClimbTuning): number => platformHeight;
  return { event, bounces: true, once: false, moves: false, isSolid: false, height, timeLeft: null, ...own };
}

export const PLATFORM_RULES = {
  plain: platformKind("bounce"),
  moving: platformKind("glide", { moves: true }),
  breaking: platformKind("break", { bounces: false, once: true }),
  vanishing: platformKind("vanish", { once: true }),
  ledge: platformKind("bounce", { isSolid: true, height: ({ ledgeHeight }) => ledgeHeight }),
  blinking: platformKind("glide", {
    timeLeft({ phase }, tick, { blinkPeriod, blinkShare }) {
      const turns = phase + (tick * TICK_MS) / blinkPeriod;
      return blinkShare - (turns - Math.floor(turns));
    },
  }),
};

export type Booster = "spring" | "trampoline" | "feather" | "jetpack";

/** A booster stands on a platform. It is either bounced on or picked up, and then emits an event of its own name. */
interface BoosterRules {
  /** The speed of a bounce on it, in place of the usual one. */
  bounceSpeed?(tuning: ClimbTuning): number;
  /** Called after a bounce on it, in place of the platform's event. `top` is the platform's. */
  onBounce?(run: ClimbRun, player: Climber, top: number): void;
  /** Whether a climber who comes near takes it. */
  canPickUp?(player: Climber): boolean;
  onPickUp?(run: ClimbRun, player: Climber): void;
}

export const BOOSTER_RULES: Record<Booster, BoosterRules> = {
  spring: {
    bounceSpeed: ({ springSpeed }) => springSpeed,
    onBounce: (run, player, top) => emit(run, "spring", player, vector(player.body.x, top)),
  },
  trampoline: {
    onBounce: (run, player, top) => takeOff(run, player, "trampoline", top + run.tuning.trampolineRise),
  },
  feather: {
    canPickUp: ({ feather }) => !feather,
    onPickUp(run, player) {
      player.feather = true;
      emit(run, "feather", player, player.body);
    },
  },
  jetpack: {
    canPickUp: () => true,
    onPickUp: (run, player) => takeOff(run, player, "jetpack", player.body.y + run.tuning.jetpackRise),
  },
};

interface DangerRules {
  /** It can be stomped or thrown at, and can have a trait. A danger that cannot draws in whoever touches it. */
  canBeBeaten: boolean;
  /** It goes to and fro, unless its level or its stretch says otherwise. */
  patrols: boolean;
  /** It also touches with a beam of `beamLength` under it. */
  hasBeam: boolean;
}

export const DANGER_RULES = {
  monster: { canBeBeaten: true, patrols: true, hasBeam: false },
  hole: { canBeBeaten: false, patrols: false, hasBeam: false },
  ufo: { canBeBeaten: false, patrols: true, hasBeam: true },
} satisfies Record<string, DangerRules>;

/** A trait makes a monster harder in one way. */
interface TraitRules {
  /** It follows the climber from above, and does not patrol. */
  chases: boolean;
  stopsSnowballs: boolean;
  canBeStomped: boolean;
}

const NO_TRAIT: TraitRules = { chases: false, stopsSnowballs: false, canBeStomped: true };

const TRAIT_RULES = {
  chaser: { ...NO_TRAIT, chases: true },
  shielded: { ...NO_TRAIT, stopsSnowballs: true },
  spiky: { ...NO_TRAIT, canBeStomped: false },
} satisfies Record<string, TraitRules>;

export function traitRules(trait: Trait | null | undefined): TraitRules {
  return trait ? TRAIT_RULES[trait] : NO_TRAIT;
}

export type PlatformKind = keyof typeof PLATFORM_RULES;
export type PlatformEvent = (typeof PLATFORM_RULES)[PlatformKind]["event"];
export type DangerKind = keyof typeof DANGER_RULES;
export type Trait = keyof typeof TRAIT_RULES;
export const PLATFORM_KINDS = Object.keys(PLATFORM_RULES) as PlatformKind[];
export const BOOSTER_KINDS = Object.keys(BOOSTER_RULES) as Booster[];
export const DANGER_KINDS = Object.keys(DANGER_RULES) as DangerKind[];
export const TRAIT_KINDS = Object.keys(TRAIT_RULES) as Trait[];

/** The events with which a climber begins a new bounce. */
export const BOUNCE_EVENTS: ReadonlySet<ClimbEventType> = new Set([
  ...Object.values(PLATFORM_RULES).flatMap(({ bounces, event }) => (bounces ? [event] : [])),
  ...BOOSTER_KINDS.filter((kind) => BOOSTER_RULES[kind].bounceSpeed),
  "stomp" as const,
]);
