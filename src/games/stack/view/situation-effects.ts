import { INK, spray } from "../../../scene/effects";
import { grid, times } from "../../../scene/geometry";
import type { Particle } from "../../../scene/particles";
import { gradientRect, rings, stroke, type Shape } from "../../../scene/shapes";

/** Streaks that blow towards +x, and an arrow above them. */
export const GUST: Particle[] = [
  ...spray(9, (between, _, i) => ({
    shape: gradientRect(
      [
        [-1, 0],
        [0, 1],
      ],
      [
        [-0.022, 1],
        [0.022, 1],
      ],
    ),
    colour: "#ffffffe0",
    size: [between(0.9, 1.5), 1],
    life: -0.45,
    delay: between(0, 0.45),
    at: [between(-2.4, -0.6), 0.9 + 0.24 * i],
    velocity: [15, 0],
  })),
  ...[0.07, 0].flatMap((outline) =>
    [-0.35, 0.2].map((x): Particle => ({
      shape: stroke(
        [
          [x - 0.16 - outline / 2, 0.28 + outline / 2],
          [x + 0.16, 0],
          [x - 0.16 - outline / 2, -0.28 - outline / 2],
        ],
        0.16 + 2 * outline,
      ),
      colour: outline ? INK : "#ffffff",
      size: [1, 1.15],
      at: [0, 3.35],
    })),
  ),
];

/** The middle and the radius of each billow of fog. */
// prettier-ignore
const BILLOWS = [[0.45, 0.55], [1.15, 0.85], [2, 0.95], [2.8, 0.6]] as const;

/** Across the billows, which are flatter below: their top, where their shade begins, and their bottom. */
const FOG_COLUMNS = times(31, (i): Shape["points"] => {
  const x = 1.65 - 1.75 * Math.cos((Math.PI * i) / 30);
  const half = Math.sqrt(Math.max(0, ...BILLOWS.map(([middle, radius]) => radius ** 2 - (x - middle) ** 2)));
  const bottom = -0.75 * half ** 0.3;
  return [
    [x, half, 0, 1, 1],
    [x, 0.3 * bottom, 0, 1, 1],
    [x, bottom, 0, 1, 0.85],
  ];
});

/** A bank of fog from x = 0 to the wall at +x, at the height of a block. */
export const FOG: Particle[] = [
  { shape: { points: FOG_COLUMNS.flat(), triangles: grid(FOG_COLUMNS.length, 3) }, colour: "#e8f6ff", size: [1, 1.04] },
];

/** The shadow of a block in fog, which is all that shows of it. */
export const FOG_SHADOW: Particle[] = [
  {
    shape: gradientRect(
      [
        [-0.6, 0],
        [-0.4, 1],
        [0.4, 1],
        [0.6, 0],
      ],
      [
        [-0.4, 0],
        [-0.25, 1],
        [0.25, 1],
        [0.4, 0],
      ],
    ),
    colour: "#28406870",
    size: [1, 1],
  },
];

/** Bubbles that rise in low gravity. */
export const WEIGHTLESS: Particle[] = spray(9, (between, _, i) => ({
  shape: rings(10, [
    [0.7, 0],
    [0.85, 1],
    [1, 1],
  ]),
  colour: "#c8f4ffe0",
  size: [between(0.1, 0.16), between(0.16, 0.26)],
  life: -1.6,
  delay: between(0, 1.6),
  at: [(i % 2 ? 1 : -1) * between(0.7, 1.7), between(0, 1.2)],
  gravity: -1.5,
}));
