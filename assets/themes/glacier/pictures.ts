import { times } from "../../../src/scene/geometry";
import {
  arc,
  box,
  column,
  curved,
  dome,
  glowing,
  graded,
  line,
  oval,
  placed,
  polygon,
  ribbon,
  tube,
  type Picture,
} from "../../cutouts";
import { bird, LAMP, rope } from "../../landmarks";

export const RED = "#f0484e";
export const WHITE = "#ffffff";
export const SLATE = "#46508c";
const NAVY = "#263166";
export const ROCK = "#6f78b0";

export const GULL = bird("#3a3468");

/** It is 1 tall, in tiers that each have a sunny and a shaded side. A near one has `snow` on them. */
export function pine(colour: string, tiers: number, snow?: string): Picture {
  return times(tiers, (i) => {
    const [foot, half] = [(0.86 * i) / tiers, 0.29 * (1 - (0.8 * i) / tiers)];
    const tall = Math.min(1 - foot, 1.7 / tiers);
    const tier = [-1, 1].flatMap((side) => [
      polygon(colour, [0.1, 0.08, side, 0, 0, 1], side < 0 ? 1 : 0.3),
      ...(snow
        ? [polygon(snow, [0, 1, 0.86 * side, 0.14, 0.55 * side, 0.22, 0.3 * side, 0.5], side < 0 ? 1 : 0.3)]
        : []),
    ]);
    return placed(tier, 0, foot, half, tall);
  }).flat();
}

export const PINE = pine("#287888", 3);

export function farPine(colour: string): Picture {
  return [polygon(colour, [-0.22, -0.1, 0.22, -0.1, 0, 1], 0.6)];
}

const MOUNTAIN_ROCK = "#7c84ec";
const RIDGE = [0.15, 0, 0.3, -0.8, -0.08, -1.6, 0.38, -2.7];
const LEFT_SLOPE = [-1.85, -1.95, -1.55, -2.15, -1.3, -1.9, -0.95, -0.9, -0.7, -0.7, -0.42, 0];
const RIGHT_SLOPE = [2.45, -2.3, 2.1, -2.5, 1.7, -2.3, 1.15, -0.95, 0.85, -0.8, 0.45, 0];
const LOWER_RIDGE = [...RIDGE, -0.05, -3.9, 0.65, -5.5, 0.25, -7, 0.9, -8.8];

/** Its summit is at the origin. */
// prettier-ignore
export const MOUNTAIN: Picture = [
  polygon(MOUNTAIN_ROCK, [...LOWER_RIDGE, -6.4, -8.8, -4.05, -5.4, -3.55, -5.1, -2.95, -3.8, -2.55, -3.5, ...LEFT_SLOPE]),
  polygon(MOUNTAIN_ROCK, [...LOWER_RIDGE, 6.4, -8.8, 3.8, -4.6, 3.3, -4.3, ...RIGHT_SLOPE], 0.1),
  polygon(MOUNTAIN_ROCK, [-1.6, -2.6, -1, -3.2, -1.2, -4.6, -0.6, -6.8, -1.9, -4.8], 0.45),
  polygon(MOUNTAIN_ROCK, [-2.95, -3.8, -2.4, -4.9, -2.5, -6.6, -2.85, -5], 0.5),
  polygon(WHITE, [...RIDGE, 0.13, -3.4, -0.3, -2.7, -0.6, -3.6, -0.85, -2.9, -1.25, -4.1, -1.6, -3, -2, -3.7, -1.98, -2.7, -2.3, -2.95, ...LEFT_SLOPE]),
  polygon(WHITE, [...RIDGE, 0.13, -3.4, 0.65, -3, 1, -4.2, 1.3, -3.1, 1.9, -3.9, 2.1, -3, 2.85, -3.25, ...RIGHT_SLOPE], 0.25),
  polygon(WHITE, [-1.85, -1.95, -1.55, -2.15, -0.85, -2.9, -1.25, -4.1, -1.4, -2.9], 0.5),
  polygon(WHITE, [-0.7, -0.7, -0.42, -1.3, -0.55, -2.2, -0.68, -1.35], 0.5),
];

/** Each prism is x, size and turns. They shine at their tips. */
// prettier-ignore
export function crystals(colour: string): Picture {
  const prism = graded(column(colour, [0, 0.08, 0.82, 0.13, 1.1, 0], 0.1), (_, y) => ({ glow: 0.75 * y }));
  return [[-0.14, 0.72, 0.05], [0.16, 0.62, -0.06], [0, 1, 0.005], [-0.2, 0.4, 0.11], [0.2, 0.35, -0.13]].flatMap(([x, size, turns]) => placed(prism, x!, 0, size, size, turns));
}

export const IGLOO: Picture = [
  ...placed(dome(WHITE), 0, 0, 0.5),
  ...[0.16, 0.32].map((y) => box("#c8e0ff", 0, y, 2 * Math.sqrt(0.24 - y * y), 0.012, 0.7)),
  ...placed(dome("#c8e0ff"), -0.1, 0, 0.22, 0.3),
  ...glowing(...placed(dome(LAMP), -0.12, 0, 0.15, 0.23)),
];

export const LIGHTHOUSE: Picture = [
  ...times(5, (i) => column(i % 2 ? WHITE : RED, [0.2 * i, 0.19 - 0.016 * i, 0.2 * i + 0.2, 0.174 - 0.016 * i])).flat(),
  ...glowing(box(LAMP, 0, 1, 0.16, 0.17)),
  ...column(SLATE, [0.99, 0.16, 1.03, 0.16]),
  ...column(RED, [1.16, 0.14, 1.32, 0]),
];

export const SKERRY: Picture = [
  ...column(SLATE, [-0.1, 0.75, 0.12, 0.55, 0.3, 0.3], 0.2),
  ...column(WHITE, [0.22, 0.42, 0.32, 0.3], 0.2),
  ...placed(LIGHTHOUSE, 0, 0.3),
];

export const CABLE_CARS: Picture = rope(
  (i) =>
    placed(
      [
        box(SLATE, 0, -0.05, 0.36, 0.1),
        line(SLATE, 0.05, [0, 0, 0.12, -0.22, 0, -0.5]),
        ...column(i % 2 ? "#ffc23c" : RED, [-1.45, 0.34, -1.38, 0.47, -1.1, 0.54, -0.62, 0.46], 0.55),
        ...column(WHITE, [-0.64, 0.52, -0.52, 0.42, -0.46, 0.2], 0.55),
        ...[-0.3, 0.02, 0.32].map((x) => box("#d8f4ff", x, -1.03, 0.25, 0.32, 0.7 - x)),
      ],
      0,
      0,
      i % 2 ? 0.7 : 1.1,
    ),
  4.2,
);

export const OBSERVATORY: Picture = [
  line(SLATE, 0.13, [0, 0.55, -0.55, 1.05]),
  ...column(WHITE, [-0.75, 0.82, -0.2, 0.72, -0.05, 0.62], 0.3),
  ...placed(dome(WHITE), 0, 0.42, 0.42),
  ...column(RED, [-0.04, 0.46, 0.42, 0.46]),
  ...[-0.06, 0.38].flatMap((y) => column(SLATE, [y, 0.54 - 0.1 * y, y + 0.07, 0.54 - 0.1 * y])),
  ...glowing(...[-0.24, 0.02].map((x) => box(LAMP, x, 0.1, 0.12, 0.18))),
];

const BELLY = [2.02, 0.1, 1.5, 0, 0.9, -0.02, 0.2, -0.2, -0.7, -0.14, -1.5, 0.12];
const FLIPPER = [
  [0.75, -0.12, 0.5, -0.6, -0.2, -1.1],
  [0.1, -0.6, 0.25, -0.15],
];

/** A whale that swims in the aurora, whose light is on its belly. It heads right. */
// prettier-ignore
export const WHALE: Picture = glowing(
  ...placed([curved("#205888", FLIPPER)], 0.7, -0.1, 0.7),
  ...graded([curved("#58e0c0", [BELLY, [-1.5, 0.12, -0.7, -0.28, 0.3, -0.55, 1.3, -0.45, 1.9, -0.14]])], (x) => ({ haze: 0.3 - 0.15 * x })),
  ...[0.12, 0.24, 0.36].map((drop) => ribbon("#28a8a8", [1.9 - drop, 0.08 - drop, 0, 1, -0.03 - drop, 0.018, 0.1, -0.2 - 0.75 * drop, 0])),
  ...graded(
    [
      curved(WHITE, [BELLY, [-1.5, 0.12, -1.9, 0.42, -2.3, 0.4, -2.65, 0.6], [-2.3, 0.7, -2, 0.68], [-2, 1, -1.85, 1.3], [-1.68, 0.9, -1.68, 0.55, -1.1, 0.35, -0.5, 0.42], [-0.45, 0.6], [-0.1, 0.5, 0.9, 0.58, 1.7, 0.42, 2.02, 0.2]]),
      curved(WHITE, FLIPPER),
    ],
    (_, y) => ({ colour: y > 0.3 ? "#5878e0" : "#2860b8" }),
  ),
  ...times(9, (i) => oval("#c4ffe8", 1.02 - 0.24 * i, i ? 0.4 - 0.1 * (i % 2) - 0.002 * i * i : 0.1, i ? 0.02 : 0.04)),
);

export function snowPeak(colour: string): Picture {
  return [
    ...column(colour, [0, 0.75, 0.4, 0.4, 0.7, 0.2], 0.15),
    ...column(WHITE, [0.7, 0.2, 1, 0], 0.15),
    polygon(WHITE, [-0.2, 0.7, 0.03, 0.7, -0.13, 0.52]),
    polygon(WHITE, [0.2, 0.7, 0.03, 0.7, 0.17, 0.56], 0.25),
  ];
}

export const ICEBERG: Picture = [
  oval("#b8c8ff", 0.15, 0, 1.05, 0.08),
  polygon("#4878e8", [-0.75, -0.03, 1, -0.03, 0.55, -0.4, 0, -0.65]),
  ...placed(snowPeak("#90d8ff"), 0.55, 0, 0.6),
  ...snowPeak("#90d8ff"),
];

/** The tail of a whale that dives. */
export const FLUKE: Picture = [
  oval("#b8c8ff", 0, 0, 0.55, 0.08),
  ...[-1, 1].map((side) =>
    ribbon("#303878", [0.12, 0.6, 0.08, 0.12 + 0.32 * side, 0.8, 0.17, 0.12 + 0.7 * side, 1.05, 0], side < 0 ? 1 : 0.5),
  ),
  ...tube("#303878", [0, 0, 0.25, 0.03, 0.35, 0.14, 0.12, 0.72, 0.1]),
];

export const PENGUIN: Picture = [
  ...[-1, 1].flatMap((side) => [
    ribbon(NAVY, [0.2 * side, 0.05, 0.07, 0.33 * side, 0.22, 0.05, 0.3 * side, 0.45, 0]),
    oval("#ffa030", 0.1 * side, -0.37, 0.08, 0.05),
  ]),
  oval(NAVY, 0, 0, 0.27, 0.36),
  oval(WHITE, 0, -0.03, 0.2, 0.28),
  ribbon(RED, [-0.26, 0.02, 0.035, 0, -0.01, 0.035, 0.27, 0.02, 0.035, 0.6, -0.05, 0.05]),
  ...[-0.08, 0.08].map((x) => oval(NAVY, x, 0.16, 0.028)),
  polygon("#ffa030", [-0.05, 0.11, 0.05, 0.11, 0, 0.04]),
];

export const GLIDER: Picture = [
  ...[-0.85, -0.3, 0.3, 0.85].map((x) => line(SLATE, 0.01, [x, 0.62 * Math.sqrt(1 - x * x), 0, -0.62])),
  ...times(9, (i) => ({
    ...arc(
      i % 2 ? WHITE : RED,
      0.92,
      0.14 + 0.3 * Math.sin(0.35 * i + 0.17),
      0.052 + 0.044 * i,
      0.096 + 0.044 * i,
      0.66,
    ),
    light: 1 - 0.05 * i,
  })),
  ...placed(PENGUIN, 0, -0.72, 0.62),
];
