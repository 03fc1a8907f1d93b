import { DEPTHS } from "../../../scene/depths";
import { BUBBLE, DANGER, DAZE, frost, GOLD, INK, outward, puff, SHADOW, shatter, spray } from "../../../scene/effects";
import type { Particle } from "../../../scene/particles";
import { DOT, facetedPolygon, GLOW, gradientRect, rings, SPARKLE, STAR, stroke } from "../../../scene/shapes";
import type { Theme } from "../../../scene/theme";
import { GAUGES } from "./gauge-effects";
import { FOG, FOG_SHADOW, GUST, WEIGHTLESS } from "./situation-effects";

const CHEVRON = facetedPolygon(
  [
    [0, 0.75],
    [1, -0.25],
    [0.62, -0.62],
    [0, -0.02],
    [-0.62, -0.62],
    [-1, -0.25],
  ],
  0,
);

/** Above the character's head for as long as it has its jump. */
const JUMP_TOKEN: Particle[] = [
  { shape: CHEVRON, colour: INK, size: [0.33, 0.33], at: [0, -0.04] },
  { shape: CHEVRON, colour: GOLD, size: [0.25, 0.25] },
];

const PERFECT: Particle[] = [
  {
    shape: rings(
      30,
      [
        [0.7, 0],
        [0.88, 1],
        [1, 1],
      ],
      true,
    ),
    colour: "#fffbe0",
    size: [0.5, 1.3],
    life: 0.55,
    depth: -0.1,
  },
  // A fan to each side, which leaves the face clear.
  ...spray(6, (between, _, i) => {
    const angle = i < 3 ? 0.45 * i : Math.PI - 0.45 * (i - 3);
    return {
      shape: STAR,
      colour: i % 2 ? "#fffbe0" : "#ffe670",
      size: [i % 2 ? 0.2 : 0.27, 0.14],
      life: between(0.6, 0.75),
      at: outward(angle, 0.75, 0.5),
      velocity: outward(angle, 3.8),
      gravity: 1,
      spin: between(2, 4),
    };
  }),
];

/** Light that streams down past a boost. */
export const BOOST: Particle[] = spray(12, (between, _, i) => ({
  shape: gradientRect(
    [
      [-0.03, 1],
      [0.03, 1],
    ],
    [
      [0, 1],
      [1, 0],
    ],
  ),
  colour: i % 3 ? "#ffffff" : GOLD,
  size: [1.4, 0.8],
  life: -0.3,
  delay: between(0, 0.3),
  at: [(i % 2 ? 1 : -1) * between(0.8, 1.7), between(0, 2)],
  velocity: [0, -14],
}));

export const GHOST_PILLAR: Particle[] = [
  {
    shape: gradientRect(
      [
        [-0.5, 0.5],
        [-0.44, 1],
        [0.44, 1],
        [0.5, 0.5],
      ],
      [
        [-2.6, 0],
        [-0.1, 0.7],
        [-0.09, 1.4],
        [0, 1.4],
      ],
    ),
    colour: "#d8f4ff70",
    size: [1, 1],
    depth: 0.8,
  },
];

/** Gathers at the wall where the next block is about to come through, moving towards +x. */
const GATE: Particle[] = [
  { shape: GLOW, colour: "#f0feff", size: [0.85, 1], depth: 0.6 },
  ...spray(6, (between) => ({
    shape: SPARKLE,
    colour: "#ffffff",
    size: [0.17, 0.05],
    life: -0.5,
    delay: between(0, 0.5),
    at: [0, between(-0.4, 0.4)],
    velocity: [between(2, 4), 0],
  })),
];

/** Behind a block that moves towards +x, from its trailing edge. */
const WAKE: Particle[] = [
  {
    shape: gradientRect(
      [
        [-1.5, 0],
        [0.2, 1],
      ],
      [
        [-0.42, 0],
        [-0.25, 1],
        [0.25, 1],
        [0.42, 0],
      ],
    ),
    colour: "#e8fbff70",
    size: [1, 1],
    depth: 0.4,
  },
  ...spray(3, (between, _, i) => ({
    shape: gradientRect(
      [
        [-1, 0],
        [0, 1],
      ],
      [
        [-0.016, 1],
        [0.016, 1],
      ],
    ),
    colour: "#ffffffe0",
    size: [between(0.7, 1), between(1, 1.4)],
    at: [0, (i - 1) * 0.24],
    depth: 0.3,
  })),
];

/** A sign that goes above whatever must not be touched. */
const WARNING: Particle[] = [
  { shape: rings(4, [[1, 1]]), colour: INK, size: [0.42, 0.42], depth: DEPTHS.behindFigures },
  { shape: rings(4, [[1, 1]]), colour: DANGER, size: [0.33, 0.33], depth: DEPTHS.behindFigures },
  {
    shape: stroke(
      [
        [0, 0.18],
        [0, -0.04],
      ],
      0.08,
    ),
    colour: "#ffffff",
    size: [1, 1],
    depth: DEPTHS.behindFigures,
  },
  { shape: DOT, colour: "#ffffff", size: [0.05, 0.05], at: [0, -0.14], depth: DEPTHS.behindFigures },
];

/** Closes in on the character as the moment to tap comes near. */
const HINT_RING: Particle[] = [
  {
    shape: rings(40, [
      [0.93, 0],
      [0.945, 1],
      [1, 1],
      [1.015, 0],
    ]),
    colour: GOLD,
    size: [1, 1],
  },
];
const HINT_MARK: Particle[] = [
  {
    shape: rings(40, [
      [0.9, 0],
      [0.92, 1],
      [1, 1],
      [1.02, 0],
    ]),
    colour: "#ffffffb0",
    size: [1, 1],
    depth: DEPTHS.behindFigures,
  },
];

/** The effects that are the same in every theme, in the order in which they are drawn. */
const FIXED = {
  base: [{ ...SHADOW[0]!, size: [1.3, 1.3], at: [0.25, -0.04], depth: 0.6 }],
  shadow: SHADOW,
  wake: WAKE,
  warning: WARNING,
  gate: GATE,
  mark: HINT_MARK,
  ring: HINT_RING,
  gust: GUST,
  fog: FOG,
  fogShadow: FOG_SHADOW,
  weightless: WEIGHTLESS,
  ...GAUGES,
  splash: spray(8, (between, angle) => ({
    shape: SPARKLE,
    colour: "#ffb060",
    size: [between(0.2, 0.3), 0.06],
    life: 0.5,
    velocity: outward(angle, between(3, 6), 2),
  })),
  perfect: PERFECT,
  boost: BOOST,
  shield: BUBBLE,
  token: JUMP_TOKEN,
  daze: DAZE,
} satisfies Record<string, Particle[]>;

export type LaneEffect = keyof typeof FIXED | "puff" | "bump" | "frost" | "shards";

export function laneEffects({ dust, shards }: Theme): Record<LaneEffect, Particle[]> {
  return { ...FIXED, puff: puff(dust), bump: puff(dust), frost: frost(dust), shards: shatter(shards, dust) };
}
