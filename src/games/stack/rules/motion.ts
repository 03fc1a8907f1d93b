import { TICK } from "../../../simulation/time";

/** A block enters at `speed` for `cruise` ticks, stands for `pause` ticks, and then gains speed up to `topSpeed`. */
export interface BlockMotion {
  width: number;
  speed: number;
  cruise: number;
  pause: number;
  acceleration: number;
  topSpeed: number;
}

/** A block's speed in the tick that it starts at this age. */
export function speedAt({ speed, cruise, pause, acceleration, topSpeed }: BlockMotion, age: number): number {
  if (age < cruise) return speed;
  return age < cruise + pause ? 0 : Math.min(topSpeed, speed + acceleration * (age - cruise - pause) * TICK);
}

/** The age, with its fraction, at which a block of this age has covered a further distance. */
export function ageAfter(plan: BlockMotion, age: number, distance: number): number {
  if (plan.acceleration === 0 && plan.pause === 0) return age + Math.max(0, distance) / (plan.speed * TICK);
  for (; distance > 0; age++) {
    const stride = speedAt(plan, age) * TICK;
    if (stride >= distance) return age + distance / stride;
    distance -= stride;
  }
  return age;
}
