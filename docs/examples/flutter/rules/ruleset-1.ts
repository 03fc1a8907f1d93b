import { lerp } from "../../../physics/scalar";
import type { Course } from "../../../simulation/course";
import { hashText, randomFor } from "../../../simulation/random";
import type { Ruleset } from "../../../simulation/ruleset";
import { row, type TuningOf } from "../../../simulation/tuning";

/** What the lab may change. A key must not be one of another game's. */
export const TABLE = {
  Flight: {
    flutterGravity: row(10, 40, "u/s²", "Downward acceleration"),
    flapSpeed: row(4, 12, "u/s", "Upward speed after a flap"),
    flightSpeed: row(2, 8, "u/s", "Sideways speed at first"),
    padHeight: row(1, 4, "u", "Height of the first pad"),
  },
};
export type FlutterTuning = TuningOf<typeof TABLE>;

export interface Pad {
  /** -1 is the left wall and 1 the right. */
  side: number;
  bottom: number;
  height: number;
  /** How fast the penguin flies towards it. */
  speed: number;
}

export interface FlutterCourse extends Course {
  padAt(index: number): Pad;
}

/** A pad depends only on the seed and its index, so everybody who plays a seed meets the same pads. */
function generate(seed: string, { padHeight, flightSpeed }: FlutterTuning): FlutterCourse {
  const hash = hashText(seed);
  function padAt(index: number): Pad {
    const difficulty = index / (index + 20);
    return {
      side: index % 2 ? -1 : 1,
      bottom: lerp(1.4, 3.6, randomFor(hash, index)()),
      height: padHeight * lerp(1, 0.15, difficulty),
      speed: flightSpeed * lerp(1, 2, difficulty),
    };
  }
  return { finish: null, padAt };
}

export const RULESET_1: Ruleset<FlutterTuning, FlutterCourse> = {
  id: 1,
  tuning: { flutterGravity: 22, flapSpeed: 7, flightSpeed: 3.4, padHeight: 2.6 },
  generate,
};
