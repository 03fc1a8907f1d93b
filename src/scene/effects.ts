import { lerp } from "../physics/scalar";
import { randomFor } from "../simulation/random";
import { DEPTHS } from "./depths";
import { times, TURN } from "./geometry";
import type { Particle } from "./particles";
import { DOT, GLOW, gradientRect, rings, SHARD, SPARKLE, STAR } from "./shapes";

export const GOLD = "#ffd23f";
export const INK = "#182456";
/** Whatever harms has this colour, and nothing else does. */
export const DANGER = "#ff0a6c";

/** Makes `count` particles. `make` is given a source of random numbers between two bounds, an angle of its own, and its index. */
export function spray(
  count: number,
  make: (between: (low: number, high: number) => number, angle: number, index: number) => Particle,
): Particle[] {
  const random = randomFor(count, 0);
  return times(count, (i) => make((low, high) => lerp(low, high, random()), (TURN * (i + random())) / count, i));
}

export function outward(angle: number, speed: number, lift: number = 0): [number, number] {
  return [Math.cos(angle) * speed, Math.sin(angle) * speed + lift];
}

export const SHADOW: Particle[] = [
  {
    shape: rings(
      16,
      [
        [0.6, 1],
        [1, 0],
      ],
      true,
    ),
    colour: "#1c2c7066",
    size: [0.68, 0.68],
    depth: -0.12,
  },
];

export function puff(colour: string): Particle[] {
  return spray(10, (between, angle) => ({
    shape: DOT,
    colour,
    size: [between(0.07, 0.17), 0.03],
    life: between(0.35, 0.55),
    at: [0.3 * Math.cos(angle), 0.05],
    velocity: [Math.cos(angle) * between(2, 4), between(0.3, 2)],
  }));
}

/** A dot of a few pixels. */
const SPECK = rings(5, [[1, 1]]);

/** What a block sheds from its edges when it is landed on. It is played at the block's width. */
export function frost(colour: string): Particle[] {
  return spray(18, (between, _, i) => {
    const side = i % 2 ? 1 : -1;
    return {
      shape: i % 3 ? SPECK : SPARKLE,
      colour,
      size: i % 3 ? [between(0.04, 0.08), 0.02] : [0.14, 0.06],
      life: between(0.5, 0.9),
      at: [side * between(0.35, 0.52), between(-0.4, 0)],
      velocity: [side * between(0.4, 2.4), between(0.4, 2.6)],
      gravity: 4,
      spin: 2,
    };
  });
}

/** A block breaking up, thrown towards +x. */
export function shatter(colour: string, dust: string): Particle[] {
  return spray(24, (between, angle, i) => {
    const size = i % 3 ? between(0.2, 0.46) : between(0.08, 0.15);
    const [x, y] = outward(angle, between(2, 7), 3.5);
    return {
      shape: i % 3 ? SHARD : DOT,
      colour: i % 3 === 1 || i % 4 === 0 ? colour : dust,
      size: [size, size * 0.7],
      life: between(0.7, 1.2),
      at: [between(-1.2, 0), between(-0.3, 0.3)],
      velocity: [x + 2, y],
      gravity: 14,
      spin: between(-9, 9),
      depth: DEPTHS.behindFigures,
    };
  });
}

export const STARBURST: Particle[] = [
  {
    shape: rings(28, [
      [0.8, 0],
      [0.95, 1],
      [1, 0],
    ]),
    colour: "#fff3b8",
    size: [0.3, 2.4],
    life: 0.6,
  },
  ...spray(22, (between, angle, i) => ({
    shape: i % 2 ? STAR : SPARKLE,
    colour: i % 2 ? GOLD : "#ffffff",
    size: [between(0.2, 0.34), 0.1],
    life: between(0.8, 1.4),
    velocity: outward(angle, between(4, 11), 1),
    gravity: 2.5,
    spin: between(-5, 5),
  })),
];

/** Stars that circle a dazed head. */
export const DAZE: Particle[] = times(3, (i) => ({
  shape: STAR,
  colour: GOLD,
  size: [0.08, 0.19],
  life: -1.2,
  delay: i * 0.4,
  at: [(i - 1) * 0.15, 1.2],
  velocity: [(i - 1) * 1.6, 1.5],
  spin: 2,
}));

/** It lies behind the blocks, so that it never hides what is landed on. */
const BUBBLE_PLACE = { size: [1.06, 1.1], at: [0, 0.72], depth: 0.7 } as const;

/** Around a penguin that nothing can harm. */
// prettier-ignore
export const BUBBLE: Particle[] = [
  { shape: rings(40, [[0.97, 0], [0.99, 1], [1.015, 1], [1.035, 0]]), colour: INK, ...BUBBLE_PLACE },
  { shape: rings(40, [[0.76, 0], [0.93, 0.45], [0.95, 1], [1, 1]]), colour: GOLD, ...BUBBLE_PLACE },
  { shape: SPARKLE, colour: "#ffffff", size: [0.16, 0.24], at: [-0.62, 1.36] },
];

export const RECORD_STAR: Particle[] = [
  { shape: GLOW, colour: "#ffe58a80", size: [0.7, 0.85] },
  { shape: STAR, colour: "#b5620c", size: [0.46, 0.49], at: [0, -0.035] },
  { shape: STAR, colour: "#ffdd4a", size: [0.39, 0.42] },
];

/** Dashes that lead left from the record's star, and stop short of the penguin. */
export const RECORD_LINE: Particle[] = times(5, (i) => {
  const dash = (colour: string, long: number, thick: number): Particle => {
    return {
      shape: gradientRect(
        [
          [-long, 1],
          [long, 1],
        ],
        [
          [-thick, 1],
          [thick, 1],
        ],
      ),
      colour,
      size: [1, 1],
      at: [-0.75 - 0.36 * i, 0],
      depth: 1,
    };
  };
  return [dash("#18245690", 0.125, 0.045), dash(GOLD, 0.1, 0.024)];
}).flat();
