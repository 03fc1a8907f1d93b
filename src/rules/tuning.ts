export interface TuningRow {
  value: number;
  min: number;
  max: number;
  unit: string;
  meaning: string;
}

function row(value: number, min: number, max: number, unit: string, meaning: string): TuningRow {
  return { value, min, max, unit, meaning };
}

/** Every constant of the rules, by group. `u` is the world unit: the standard field is 9 u wide. */
export const TUNING_TABLE = {
  Field: {
    fieldWidth: row(9, 7, 12, "u", "Distance between the walls"),
    headroom: row(7.5, 5, 12, "u", "Height of the ceiling above the tower's top"),
  },
  Penguin: {
    feetWidth: row(
      0.6,
      0.2,
      1.2,
      "u",
      "Width of the collision box: narrower than the body, so doubt favours the player",
    ),
    bodyHeight: row(1.3, 0.5, 2, "u", "Height of the collision box"),
    gravity: row(46.7, 10, 120, "u/s²", "Downward acceleration"),
    jumpSpeed: row(13.1, 5, 25, "u/s", "Upward speed that a jump adds"),
    maxFallSpeed: row(24, 5, 60, "u/s", "Cap on the speed of a fall"),
  },
  Blocks: {
    blockHeight: row(0.7, 0.3, 1.2, "u", "Height of every block"),
    firstWidth: row(1.7, 0.5, 2.5, "u", "Width of the first block"),
    finalWidth: row(1, 0.5, 2.5, "u", "Width that blocks approach"),
    firstSpeed: row(4.6, 2, 12, "u/s", "Speed of the first block"),
    finalSpeed: row(6.5, 2, 12, "u/s", "Speed that blocks approach"),
    halfwayBlock: row(25, 1, 200, "blocks", "Block at which width and speed are halfway to their final values"),
    slowing: row(0.15, 0, 0.5, "share", "Most that chance takes off a block's speed, high up the tower"),
    reboundSpeed: row(14, 4, 30, "u/s", "Speed of a missed block on its way back from the wall"),
  },
  Rhythm: {
    firstWait: row(900, 200, 3000, "ms", "From the start of a run to the first block"),
    wait: row(420, 100, 2000, "ms", "From a landing to the next block"),
  },
  "Knock-off": {
    freeze: row(70, 0, 300, "ms", "Stillness between a hit and the flight"),
    knockSpeed: row(8, 2, 20, "u/s", "Sideways speed that a hit gives"),
    knockLift: row(10, 0, 25, "u/s", "Upward speed that a hit gives"),
    bounciness: row(0.5, 0, 0.9, "share", "Part of an impact's speed that comes back as a bounce"),
    tumbleSpeed: row(2.5, 1, 8, "u/s", "Least sideways speed of a tumble, so that it never rests on the tower"),
    restSpeed: row(4, 2, 10, "u/s", "An impact on the floor slower than this ends the tumble"),
  },
} satisfies Record<string, Record<string, TuningRow>>;

type KeysOf<Group> = Group extends unknown ? keyof Group : never;
export type TuningKey = KeysOf<(typeof TUNING_TABLE)[keyof typeof TUNING_TABLE]>;
export type Tuning = Readonly<Record<TuningKey, number>>;

export const TUNING_ROWS = Object.values(TUNING_TABLE).flatMap(Object.entries) as [TuningKey, TuningRow][];

export const STANDARD = Object.fromEntries(TUNING_ROWS.map(([key, { value }]) => [key, value])) as Tuning;
