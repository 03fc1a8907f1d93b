import { lerp } from "../../physics/scalar";
import { smoothstep, wobble } from "../../scene/easing";
import { FACES } from "../../scene/figures";
import { ACT_TICKS, type Fight } from "../../simulation/fight";
import { TICK } from "../../simulation/time";

/** How a boss stands in one frame. src/scene/figures.ts says what most of the numbers do. */
export interface BossPose {
  /** Where its feet are. */
  x: number;
  y: number;
  /** It is not drawn at 0. */
  size: number;
  tilt: number;
  stretch: number;
  yaw: number;
  wings: number;
  flail: number;
  eyes: number;
  mood: number;
  /** It can be touched, and so has neither a frown nor the outline of a danger. */
  isHarmless: boolean;
}

/** Moves a beaten boss out of the picture. `share` runs from 0 to 1. */
export type Exit = (pose: BossPose, share: number) => void;

/** In seconds: when a boss lands at its entrance, when it roars for a new phase, and when a beaten one stops reeling and leaves. */
export const LANDS_AT = 0.55;
export const RAGES_AT = 0.65;
export const LEAVES_AT = 1;

export function restingPose(x: number, y: number, size: number, time: number): BossPose {
  const bob = 0.07 * Math.sin(3 * time);
  return {
    x,
    y: y + bob,
    size,
    tilt: 0,
    stretch: 0,
    yaw: -0.09 * x,
    wings: 0.35,
    flail: 0,
    eyes: 0.85,
    mood: 0,
    isHarmless: false,
  };
}

/** Rises to 1 between two moments, and is 0 before and after. */
function during(from: number, to: number, age: number): number {
  return smoothstep(from, from + 0.12, age) * smoothstep(to, to - 0.2, age);
}

function roar(pose: BossPose, strength: number, age: number): void {
  pose.stretch += 0.16 * strength;
  pose.wings = lerp(pose.wings, 2.5, strength);
  pose.flail = 0.6 * strength;
  pose.size *= 1 + 0.14 * strength;
  pose.tilt += 0.05 * strength * Math.sin(45 * age);
}

function reel(pose: BossPose, age: number): void {
  const away = pose.x < 0 ? -1 : 1;
  pose.x += 0.35 * away * wobble(age * 0.7);
  pose.tilt -= 0.5 * away * wobble(age * 0.7);
  pose.stretch -= 0.25 * wobble(age);
  Object.assign(pose, { wings: 2, flail: 0.9, mood: FACES.impact, isHarmless: true });
}

/** Poses a boss for the acts that all bosses share. `age` is the act's, in seconds. */
export function poseSharedAct(pose: BossPose, { act }: Fight, age: number, exit: Exit): void {
  if (act === "enter") {
    pose.y += 12 * Math.max(0, 1 - (age / LANDS_AT) ** 2);
    pose.stretch = age < LANDS_AT ? 0.25 : -0.35 * wobble(age - LANDS_AT);
    roar(pose, during(1.1, 2.2, age), age);
  } else if (act === "hurt" || (act === "rage" && age < RAGES_AT)) reel(pose, age);
  else if (act === "rage") roar(pose, during(RAGES_AT, 1.85, age), age);
  else if (act === "beaten") {
    reel(pose, age % 0.34);
    if (age < LEAVES_AT) return;
    Object.assign(pose, { mood: FACES.daze, tilt: 0, stretch: 0 });
    exit(pose, Math.min(1, (age - LEAVES_AT) / (ACT_TICKS.beaten * TICK - LEAVES_AT)));
  }
}
