import { clamp, lerp } from "../physics/scalar";

/** The share of the way that something covers in `seconds` when it closes in on its goal at `rate` a second. */
export function approach(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}

/** Goes a share of the way to a goal, and arrives exactly once it is too near to tell. */
export function settle(value: number, goal: number, share: number): number {
  return Math.abs(goal - value) < 1e-4 ? goal : lerp(value, goal, share);
}

/** A value that follows its goal through two stages of easing, so that a move starts as gently as it ends. */
export class Eased {
  private lead: number;

  constructor(public value: number) {
    this.lead = value;
  }

  jumpTo(value: number): void {
    this.value = this.lead = value;
  }

  /** A `share` of 1 arrives at once. */
  towards(goal: number, share: number): number {
    this.lead = settle(this.lead, goal, share);
    this.value = settle(this.value, this.lead, share);
    return this.value;
  }
}

/** Rises from 0 at `from` to 1 at `to`, starting and ending gently. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** A damped spring, `age` seconds after a push: it swings to about 1, overshoots a little, and is exactly still by 0.6 s. */
export function wobble(age: number): number {
  return age < 0.6 ? 1.9 * Math.exp(-age * 11) * Math.sin(age * 22) : 0;
}
