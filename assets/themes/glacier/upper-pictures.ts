import { grid, times } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import {
  arc,
  box,
  column,
  dome,
  glowing,
  graded,
  line,
  oval,
  placed,
  polygon,
  ribbon,
  styled,
  type Picture,
} from "../../cutouts";
import { crag, island, LAMP, waterfall, windows } from "../../landmarks";
import { onWorld } from "../../planets";
import { IGLOO, LIGHTHOUSE, PENGUIN, pine, PINE, RED, ROCK, SLATE, snowPeak, WHITE } from "./pictures";

function needle(x: number, half: number, height: number): Picture {
  return placed(crag(ROCK, WHITE, half, height), x, 0);
}

function pines(y: number, size: number, ...xs: number[]): Picture {
  return xs.flatMap((x, i) => placed(PINE, x, y, i % 2 ? 0.7 * size : size));
}

function cabin(colour: string): Picture {
  return [
    box(SLATE, 0.2, 0.5, 0.1, 0.28),
    ...column(colour, [0, 0.34, 0.4, 0.34, 0.72, 0], 0.5),
    line(WHITE, 0.11, [-0.46, 0.33, 0, 0.76, 0.46, 0.33], 1),
    ...windows([-0.16, 0.1], 0.12, 0.13),
  ];
}

/** What is below its `foot` would be hidden. */
export function tower(height: number, half: number, foot: number = 0): Picture {
  return [
    ...column("#b890e0", [foot, half, height - 0.14, half, height - 0.08, 1.25 * half, height, 1.25 * half], -0.4),
    ...column("#6048b0", [height, 1.35 * half, height + 1.6 * half, 0.45 * half, height + 4.4 * half, 0], -0.4),
    polygon(RED, [0, height + 4.3 * half, 0.22, height + 4.3 * half + 0.06, 0, height + 4.3 * half + 0.12]),
    ...windows([-0.1 * half], height - 0.42, 0.3 * half),
  ];
}

/** Each of its towers is x, height and half width. It is 4.2 tall. */
// prettier-ignore
export const CASTLE: Picture = [
  ...[[0.32, 2.9, 0.1], [-0.26, 2.65, 0.09], [0.03, 3.45, 0.16]].flatMap(([x, height, half]) => placed(tower(height!, half!, 2), x!, 0)),
  ...column("#6048b0", [1.7, 0.56, 2.15, 0.36], -0.6),
  ...column("#a880d8", [0.85, 0.5, 1.7, 0.5], -0.6),
  ...[[-0.52, 1.85, 0.13], [0.56, 2, 0.14]].flatMap(([x, height, half]) => placed(tower(height!, half!, 0.85), x!, 0)),
  ...column("#9870d0", [0, 0.9, 0.85, 0.9], -0.8),
  ...windows([-0.55, 0.05, 0.3], 0.55, 0.06),
  ...glowing(...placed(dome(LAMP), -0.25, 0.15, 0.13, 0.5)),
  ...times(9, (i) => box("#9870d0", 0.17 * (i - 4), 0.85, 0.1, 0.08, 0.3)),
  ...[-1, 1].flatMap((side) => placed(tower(1.1, 0.15), 0.92 * side, 0)),
];

export const TWIN_PEAKS: Picture = [...placed(snowPeak("#7888f4"), -0.35, 0, 0.7), ...snowPeak("#7888f4")];

/** A dark shoulder of rock, with pines and a string of flags. */
// prettier-ignore
export const FLAGGED_PEAK: Picture = [
  ...times(6, (i) => {
    const flag = polygon([RED, LAMP, "#58c8f0"][i % 3]!, [0, 0, 0.25, -0.42 + 0.04 * i, 0.02, -0.5]);
    return placed([flag], 0.25 * i + 0.3, 3.7 - 0.42 * i + 0.02 * i * i);
  }).flat(),
  ...[[0.3, 2.5], [1.8, 0.7]].map(([x, y]) => box(SLATE, x!, y!, 0.06, 1.25)),
  ...[-0.75, -0.25].flatMap((x) => placed(pine("#203078", 4, WHITE), x, 2.6, 1.2 - 1.1 * x)),
  polygon("#6060c8", [-3, -1, -2, 2.2, -1.2, 2.8, 0.4, 2.7, 0.1, 1.4, 0.7, 0.4, 0.5, -1]),
  polygon("#6060c8", [0.4, 2.7, 0.9, 2.3, 1.2, 1.5, 1.8, 1.7, 2.3, 0.6, 2.7, -1, 0.5, -1, 0.7, 0.4, 0.1, 1.4], 0.1),
  ...glowing(polygon("#e8d8f8", [-2, 2.2, -1.2, 2.82, 0.42, 2.74, 0.9, 2.3, 0.35, 2.4, 0, 1.9, -0.4, 2.35, -0.9, 1.8, -1.3, 2.3])),
];

/** It has two masts, and heads right. */
export const SHIP: Picture = [
  ...[
    [-0.3, 1],
    [0.3, 0.8],
  ].flatMap(([x, size]) =>
    placed(
      [
        line(SLATE, 0.04, [0, 0, 0, 1.5]),
        polygon(RED, [0, 1.5, 0.3, 1.43, 0, 1.36]),
        ...[0.3, 0.85].map((y) =>
          ribbon(WHITE, [0.02, y, 0.3 - 0.08 * y, 0.1, y + 0.22, 0.28 - 0.08 * y, 0.02, y + 0.46, 0.24 - 0.08 * y]),
        ),
      ],
      x!,
      0,
      size,
    ),
  ),
  polygon("#282860", [-0.85, 0.35, -0.5, 0.32, -0.45, 0.2, 0.6, 0.2, 1.1, 0.42, 0.55, -0.3, -0.7, -0.3]),
  ...windows([-0.65, -0.3, 0, 0.3], 0.02, 0.07),
];

/** A wall around the origin, seen from a little above, between two angles in turns. */
function wall(colour: string, radius: number, drop: number, from: number, to: number): Cutout {
  const rim = arc(colour, radius, 0, from, to, 0.36);
  return { ...rim, points: rim.points.map(([x, y], i): Point => [x, y - drop * (i % 2), { light: 0.55 - 0.5 * x }]) };
}

/** A wheel of radius 1, with solar panels on its axle, and a penguin on a line. */
// prettier-ignore
export const STATION: Picture = [
  line(WHITE, 0.008, [0.1, 0.1, 0.4, 0.3, 0.7, 0.36, 0.92, 0.36]),
  ...placed([oval("#b8e8ff", 0, 0.12, 0.4), ...PENGUIN], 1, 0.4, 0.36, 0.36, -0.12),
  wall(ROCK, 0.82, 0.16, 0, 0.5),
  ...column(ROCK, [-0.62, 0, -0.45, 0.08, -0.2, 0.05]),
  ...[-1, 1].map((side) => line(WHITE, 0.05, [0.6, 0.2 * side - 0.06, -0.6, -0.2 * side - 0.06])),
  ...graded([arc(WHITE, 0.82, 0.18, 0, 1, 0.36)], (x) => ({ light: 0.75 - 0.3 * x })),
  ...column(WHITE, [-0.2, 0.1, -0.12, 0.18, 0.08, 0.18, 0.2, 0.06, 0.7, 0.02]),
  ...column(RED, [0, 0.185, 0.06, 0.185]),
  ...glowing(...times(12, (i) => ({ ...box("#68c0ff", 0.13 * (i >> 1) - (i < 6 ? 0.37 : 0.28), 0.44 + 0.11 * (i % 2), 0.115, 0.095), haze: 0.05 * i }))),
  wall(WHITE, 1, 0.16, 0.5, 1),
  ...[0.56, 0.73, 0.9].map((from) => wall(RED, 1, 0.16, from, from + 0.02)),
  ...glowing(...placed(times(20, (i) => wall(LAMP, 1, 0.05, 0.525 + 0.024 * i, 0.537 + 0.024 * i)), 0, -0.055)),
];

export const LIGHT_ON_CRAG: Picture = [
  ...placed(LIGHTHOUSE, 0, 6.3, 2.5),
  ...needle(0, 0.8, 6.3),
  ...needle(1, 0.55, 3.4),
  ...needle(-0.85, 0.45, 2),
];

/** 11 tall, with a cabin on top and a waterfall. */
export const GREAT_NEEDLE: Picture = [
  ...pines(10.7, 1.7, 0.7, 0.25, -0.9),
  ...placed(cabin(RED), -0.2, 10.7, 1.25),
  ...needle(0, 1.1, 10.6),
  ...placed(waterfall(10.4), -0.3, 10.35),
  ...pines(3.3, 1.3, -1.3, -0.9),
  ...needle(-1.1, 0.5, 3.3),
];

export const NEEDLES = [
  [...needle(0, 0.6, 7.6), ...pines(7.65, 1.1, -0.2, 0.25), ...needle(0.75, 0.4, 3.2), ...pines(3.25, 0.9, 0.8)],
  [...needle(0, 0.42, 4), ...pines(4.05, 0.8, 0.12, -0.22)],
] as const;

export const VILLAGE: Picture = [
  ...island(ROCK, WHITE),
  ...pines(0.03, 0.8, -0.78, 0.85),
  ...placed(cabin(RED), -0.3, 0.03, 0.75),
  ...placed(cabin("#ffb050"), 0.38, 0.03, 0.6),
];
export const CAMP: Picture = [...island(ROCK, WHITE), ...pines(0.03, 0.8, 0.6, -0.75), ...placed(IGLOO, -0.1, 0.03)];

/** Its lower edge is a coast. */
function iceCap(colour: string, shade: string, south: number): Cutout {
  const columns = times(93, (i) => {
    const x = 0.3 * i - 14;
    const coast = south + 0.8 * Math.sin(0.9 * x + 1) + 0.4 * Math.sin(2.1 * x) + 0.15 * Math.sin(4.3 * x);
    return [[x, coast, { colour: shade }] as const, [x, 4.6] as const];
  });
  return { colour, points: columns.flat(), triangles: grid(93, 2) };
}

/** Flatter towards the horizon. */
const FLOES = times(9, (i) => {
  const [x, below] = [1.9 * i - 8.4, (0.618 * i + 0.2) % 1];
  const floe = polygon("#c0f8f0", [-1, 0, -0.6, 0.3, 0.2, 0.42, 0.9, 0.2, 1.05, -0.15, 0.3, -0.36, -0.5, -0.28]);
  return placed([floe], x, 0.6 + 0.8 * Math.sin(0.9 * x + 1) - 2 * below, (i % 2 ? 1 : -1) * (0.8 - 0.4 * below));
}).flat();

export const ARCTIC: Picture = onWorld([
  iceCap("#30c8c0", "#104880", -0.6),
  ...styled([...FLOES, iceCap("#68c8d8", "#58a8d0", 1.9), iceCap("#f0fff8", "#b8f0e8", 2.2)], { glow: 0.7 }),
]);
