import { grid, times } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import { randomFor } from "../../../src/simulation/random";
import {
  arc,
  box,
  column,
  curved,
  diamond,
  glowing,
  graded,
  oval,
  placed,
  polygon,
  ribbon,
  styled,
  type Picture,
} from "../../cutouts";
import { LAMP } from "../../landmarks";
import { onWorld } from "../../planets";
import { GOLD, pyramid } from "./pictures";

/** The river from the south to the sea, as x, y, half width, x, …. */
const RIVER = [
  3.9, -6.5, 0.42, 2.1, -4.6, 0.34, 3.5, -2.6, 0.24, 2, -0.8, 0.17, 2.9, 0.7, 0.11, 2.2, 1.7, 0.08, 2.4, 2.35, 0.16,
];

/** A band of dunes right round a map, which is paler towards its northern edge. */
function desert(colour: string, crest: string, north: (x: number) => number, depth: number): Cutout {
  const points = times(57, (i) => 0.5 * i - 14).flatMap((x): Point[] => [
    [x, north(x) - depth],
    [x, north(x) - 1.2],
    [x, north(x), { colour: crest }],
  ]);
  return { colour, glow: 0.25, points, triangles: grid(57, 3) };
}

/** Desert to a northern coast, at dawn. */
export const NILE: Picture = onWorld([
  ...[
    ["#e88858", "#ffd098"],
    ["#c86058", "#ffa868"],
    ["#984060", "#e88060"],
  ].map(([colour, crest], i) =>
    desert(
      colour!,
      crest!,
      (x) => 2.1 - 2.3 * i + 0.45 * Math.sin(0.8 * x - 0.8 + 2 * i) + 0.12 * Math.sin(2.1 * x),
      i < 2 ? 3.3 : 5,
    ),
  ),
  ...[
    [-2.1, -0.1, 0.7],
    [-3.1, -0.7, 1.05],
    [-2.2, -1.5, 0.55],
  ].flatMap(([x, y, size]) =>
    placed(
      [
        { ...polygon("#984058", [-0.55, 0, 0.55, 0, 1.3, -0.9]), glow: 0.15 },
        ...column("#ffe0a0", [0, 0.55, 1.1, 0], -0.1).map((face, side) => ({
          ...face,
          colour: side ? "#d87860" : face.colour,
          glow: side ? 0.4 : 0.9,
        })),
      ],
      x!,
      y!,
      size,
    ),
  ),
  ...styled([ribbon("#389868", RIVER.slice(0, -3), 1, -2, 2), ribbon("#38b0d8", RIVER, 1, -0.7, 0.7)], { glow: 0.4 }),
]);

const BEAM = "#90fff0";

function ringHalf(from: number): Picture {
  const rings = [
    arc(GOLD, 1.08, 0.14, from, from + 0.5, 0.2),
    ...glowing(arc(BEAM, 1.28, 0.03, from, from + 0.5, 0.2)),
  ];
  return placed(styled(rings, { light: 0.4 + from }), 0, -0.06);
}

/** Two pyramids, base to base, with light between them and a ring around them. */
export const SKY_PYRAMID: Picture = [
  ...ringHalf(0),
  ...times(4, (i) =>
    column(i % 2 ? "#b86858" : "#a85858", [-0.1 - 0.18 * i, 0.75 - 0.17 * i, -0.28 - 0.18 * i, 0.58 - 0.17 * i], -0.3),
  ).flat(),
  ...glowing(box(BEAM, 0, -0.1, 1.4, 0.1), ...column(BEAM, [-0.82, 0.07, -0.92, 0])),
  ...times(9, (i) => box("#703850", 0.16 * (i - 4), -0.1, 0.04, 0.1)),
  ...placed(pyramid(8, 0), 0, 0, 1.2),
  ...glowing(
    curved(BEAM, [
      [0.02, 0.42, 0.19, 0.52, 0.36, 0.42],
      [0.19, 0.33],
    ]),
    oval("#182060", 0.19, 0.425, 0.06),
  ),
  ...ringHalf(0.5),
];

const JACKAL = "#283058";
/** From its paw up to the tip of its ear, as x, y, x, y, …. */
const JACKAL_FRONT = [
  [-1.9, 0, -1.8, 0.32, -1.35, 0.5],
  [-1.25, 1.8, -1.3, 3.1, -1.6, 4.4, -1.4, 5.5, -1.02, 6.4, -1.05, 6.9],
  [-1.6, 7.05, -2.75, 7.15],
  [-2.88, 7.45],
  [-1.75, 7.8, -1.35, 8.2, -1, 8.4],
  [-1.02, 9.3, -0.8, 10.2],
];

/** A statue of a jackal that sits and looks left, into the light. It is 10 tall. */
// prettier-ignore
export const ANUBIS: Picture = [
  curved("#282040", [[-0.4, 8.2, -0.35, 9.2, -0.05, 10], [0.25, 9, 0.1, 7.8]], 0.4),
  { ...ribbon("#202448", [-0.5, 0, 0.3, -0.35, 1.6, 0.22, -0.4, 3.2, 0.4]), glow: 1 },
  ...graded(
    [curved(JACKAL, [...JACKAL_FRONT, [-0.28, 9.1, -0.15, 8.3], [0.25, 7.3, 0.45, 5.9, 1.15, 4.4, 2.1, 2.6, 2.6, 1.1, 2.4, 0], [-0.4, 0, -0.3, 0.35, 0.2, 0.5], [0, 1.5, 0.3, 2.4], [-0.45, 3], [-0.7, 1.6, -0.75, 0]])],
    (x) => ({ glow: 1, colour: x < -0.9 ? "#286078" : x < 0.3 ? "#182848" : "#100c28" }),
  ),
  ...glowing(
    ribbon("#78e8e0", [-1.25, 1.2, 0, -1.3, 3.1, 0.03, -1.58, 4.4, 0.06, -1.38, 5.5, 0.04, -1.05, 6.4, 0]),
    ribbon("#78e8e0", [-2.86, 7.44, 0.01, -1.75, 7.78, 0.05, -1.33, 8.2, 0.04, -1, 8.4, 0]),
    curved(LAMP, [[-1.45, 7.72, -1.1, 7.92, -0.6, 7.85], [-1.05, 7.68]]),
  ),
  curved(GOLD, [[-0.8, 8.5, -0.85, 9.1, -0.76, 9.7], [-0.48, 9, -0.45, 8.45]], 0.7),
  ...["#a88858", "#286888", "#a88858"].map((colour, i) => ribbon(colour, [-1.14 - 0.15 * i, 6.15 - 0.36 * i, 0.16, -0.4, 6.1 - 0.4 * i, 0.17, 0.32 + 0.05 * i, 6.6 - 0.36 * i, 0.15], 0.7)),
  box(GOLD, -1.01, 0.9, 0.55, 0.25, 0.7),
  ...column("#605888", [-1.2, 2.3, -0.3, 2.15, -0.3, 2.3, 0, 2.45], -0.8),
  box(GOLD, 0, -0.36, 4.5, 0.08, 0.6),
];

/** Stars that crowd along a line up to the right, as the `nebula` behind them does. */
export const MILKY_WAY: Picture = glowing(
  ...times(150, (i) => {
    const random = randomFor(5, i);
    const [x, size] = [0.14 * i - 10.5, 0.015 + 0.03 * random() ** 2];
    const y = 0.6 * x - 0.4 * Math.sin(0.7 * x) + 1.3 * (random() - random());
    return diamond("#e0f8ff", x, y, size);
  }),
);
