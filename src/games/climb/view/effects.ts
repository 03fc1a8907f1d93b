import { DEPTHS } from "../../../scene/depths";
import { BUBBLE, DANGER, DAZE, frost, GOLD, outward, puff, SHADOW, spray, STARBURST } from "../../../scene/effects";
import { smoothstep } from "../../../scene/easing";
import { times, zigzag } from "../../../scene/geometry";
import { billow } from "../../../scene/scenery/cloud";
import type { Particle } from "../../../scene/particles";
import { BALL, DOT, GLOW, gradientRect, SPARKLE, STAR, stroke } from "../../../scene/shapes";
import type { Theme } from "../../../scene/theme";

export const SNOWBALL: Particle[] = [
  {
    shape: gradientRect(
      [
        [-0.18, 0],
        [0, 1],
        [0.18, 0],
      ],
      [
        [-1.1, 0],
        [0, 1],
      ],
    ),
    colour: "#ffffffb0",
    size: [1, 1],
  },
  { shape: BALL, colour: "#7fa8e8", size: [0.24, 0.24] },
  { shape: BALL, colour: "#ffffff", size: [0.2, 0.2], at: [-0.02, 0.02] },
];

/** Under a UFO, over all that its beam can catch. */
export const BEAM: Particle[] = [
  {
    shape: {
      points: [
        [-0.25, 1.4, 0, 1, 1],
        [0.25, 1.4, 0, 1, 1],
        [0.62, -0.15, 0, 0.2, 1],
        [-0.62, -0.15, 0, 0.2, 1],
      ],
      triangles: [0, 1, 2, 0, 2, 3],
    },
    colour: `${DANGER}b0`,
    size: [1, 1.04],
    depth: 0.4,
  },
  ...spray(4, (between) => ({
    shape: SPARKLE,
    colour: "#ffffff",
    size: [0.13, 0.05],
    life: -0.9,
    delay: between(0, 0.9),
    at: [between(-0.35, 0.35), 0],
    gravity: -2.6,
  })),
];

/** What goes with each climber. */
export const CLIMBER = {
  shadow: SHADOW,
  cloud: [
    [-0.75, -0.3, 0.36],
    [0.75, -0.3, 0.36],
    [-0.3, -0.28, 0.46],
    [0.3, -0.3, 0.44],
  ].flatMap(([x, y, radius]): Particle[] => [
    { shape: BALL, colour: "#b9d4f6", size: [radius!, radius!], at: [x!, y! - 0.07], depth: DEPTHS.behindFigures },
    { shape: BALL, colour: "#ffffff", size: [radius!, radius! * 1.04], at: [x!, y!], depth: DEPTHS.behindFigures },
  ]),
  flame: spray(12, (between, _, i) => ({
    shape: DOT,
    colour: ["#fff3b0", "#ffb02e", "#ff6a3a"][i % 3]!,
    size: [between(0.16, 0.26), 0.04],
    life: -0.3,
    delay: between(0, 0.3),
    at: [i % 2 ? 0.6 : -0.6, 0.1],
    velocity: [between(-1, 1), between(-12, -8)],
    depth: DEPTHS.behindFigures,
  })),
  balloon: [
    {
      shape: gradientRect(
        [
          [-0.015, 1],
          [0.015, 1],
        ],
        [
          [0, 1],
          [1, 1],
        ],
      ),
      colour: "#ffffff",
      size: [1, 1],
      at: [0, 1.2],
      depth: DEPTHS.behindFigures,
    },
    { shape: BALL, colour: "#ff9a40", size: [0.6, 0.63], at: [0, 2.6] },
    { shape: DOT, colour: "#ffffffa0", size: [0.14, 0.14], at: [-0.22, 2.85] },
  ],
  shield: BUBBLE,
  daze: DAZE,
} satisfies Record<string, Particle[]>;

const MIST_DEPTH = 0.95;

function mistNotch(index: number): [x: number, y: number] {
  return [1.1 * (index - 5.5 + 0.3 * Math.sin(2.4 * index)), 0.1 * Math.sin(0.9 * index) - 0.2];
}

/** Billows along the line. They thin away below, and towards the sides of the field. */
const MIST = times(11, (i): Particle => {
  const [left, right] = [mistNotch(i), mistNotch(i + 1)];
  const outline = [[left[0], -MIST_DEPTH], ...billow(left, right), [right[0], -MIST_DEPTH]] as const;
  const points = outline.map(([x, y]) => [x, y, 0, smoothstep(6, 4.6, Math.abs(x)) * (1 + y / MIST_DEPTH), 1] as const);
  const shape = { points, triangles: zigzag(points.length) };
  return { shape, colour: "#ffffffe0", size: [1, 1.015], depth: 0.9, isLit: true };
});

const FIXED = {
  mist: MIST,
  /** Arrows along both sides, which say that one can go through. */
  walls: times(28, (i): Particle => {
    const side = i % 2 ? 1 : -1;
    // prettier-ignore
    const shape = stroke([[0, 0.16], [side * 0.14, 0], [0, -0.16]], 0.06);
    return { shape, colour: "#ffffff90", size: [1, 1], at: [side * 4.6, (i >> 1) - 6.5], depth: 0.9 };
  }),
  milestone: times(15, (i): Particle => ({
    shape: i % 2 ? DOT : STAR,
    colour: i % 2 ? "#ffffffc0" : GOLD,
    size: i % 2 ? [0.05, 0.05] : [0.13, 0.17],
    at: [(i - 7) * 0.6, 0],
    depth: 0.9,
  })),
  fireworks: STARBURST,
  sparkle: spray(10, (between, angle) => ({
    shape: SPARKLE,
    colour: "#ffffff",
    size: [between(0.2, 0.34), 0.06],
    life: between(0.4, 0.7),
    velocity: outward(angle, between(3, 6)),
  })),
  stars: [
    { shape: GLOW, colour: "#ffffff", size: [0.5, 1.4], life: 0.3 },
    ...spray(7, (between, angle): Particle => ({
      shape: STAR,
      colour: GOLD,
      size: [0.26, 0.12],
      life: 0.7,
      velocity: outward(angle, between(4, 6), 1),
      gravity: 4,
      spin: 5,
    })),
  ],
} satisfies Record<string, Particle[]>;

export type WorldEffect = keyof typeof FIXED | "puff" | "crumbs";

export function worldEffects({ dust }: Theme): Record<WorldEffect, Particle[]> {
  return { ...FIXED, puff: puff(dust), crumbs: frost("#cdb39c") };
}
