import { times } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import { heaps } from "../../clouds";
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
  striped,
  styled,
  type Picture,
} from "../../cutouts";
import { LAMP, windows } from "../../landmarks";
import { GOLD, INK } from "./pictures";

/** The half widths of the headdress, from the shoulders to the crown. */
const HEADDRESS = times(15, (i) => [
  0.95 + 1.05 * Math.sin(0.112 * i),
  0.66 * Math.cos(0.112 * i) ** 0.62 - (i ? 0 : 0.08),
]);

/** The face would hide the middle of these stripes. */
function aroundFace(stripe: Cutout): Cutout {
  const [[, bottom], [outer]] = stripe.points as [Point, Point];
  if (bottom < 1.1 || bottom > 1.55) return stripe;
  return { ...stripe, points: stripe.points.map(([x, y, own], i) => [i % 2 ? x : 0.27 * Math.sign(outer), y, own]) };
}

/** From the front, 2 tall, over a plinth. `dark` is the colour of its stripes and its carving. */
// prettier-ignore
export function sphinx(colour: string, dark: string): Picture {
  const halves = (half: Picture): Picture => [-1, 1].flatMap((side) => placed(half, 0, 0, side, 1));
  return [
    ...column(colour, [-1.1, 1.1, -0.56, 1.02, -0.5, 1.08], 0.1),
    ...column(colour, [-0.5, 0.9, -0.16, 0.84, -0.08, 0.9, 0, 0.9], 0.2),
    box(dark, 0, -0.19, 1.68, 0.03, 0.7),
    ...column(colour, [0, 0.72, 0.3, 0.72, 0.6, 0.7, 0.8, 0.62, 0.9, 0.5, 0.96, 0.3], 0.3),
    ...[-0.5, 0.5].flatMap((x) => placed([...dome(colour), ...[-0.4, 0.15].map((toe) => line(dark, 0.05, [toe, 0.55, 1.15 * toe, 0]))], x, -0.04, 0.34, 0.32)),
    ...[0.3, 0.4].map((radius) => placed([{ ...arc(dark, radius, 0.025, 0.5, 1), light: 0.7 }], 0, 0.86)).flat(),
    ...times(14, (i) => column(i % 2 ? dark : colour, HEADDRESS.slice(i, i + 2).flat(), 0.5)).flat().map(aroundFace),
    ...[-0.35, 0.35].flatMap((x) => times(6, (i) => box(i % 2 ? dark : colour, x, 0.47 + 0.08 * i, 0.18 + 0.012 * i, 0.08, x < 0 ? 1 : 0.4))),
    ...halves([polygon(dark, [0, 0.9, 0.2, 0.9, 0.39, 1.3, 0.32, 1.66, 0.27, 1.66, 0.26, 1.3, 0.12, 1.04, 0, 1], 0.2)]),
    ...halves([oval(colour, 0.32, 1.4, 0.05, 0.1, 0.6)]),
    ...column(colour, [0.98, 0.07, 1.02, 0.15, 1.12, 0.23, 1.3, 0.29, 1.64, 0.29], 0.12),
    ...column(colour, [0.7, 0.075, 0.98, 0.05]),
    ...column(GOLD, [1.63, 0.31, 1.69, 0.3]),
    ...column(GOLD, [1.66, 0.02, 1.76, 0.055, 1.82, 0.03, 1.85, 0]),
    ...halves([
      ribbon(dark, [0.04, 1.51, 0.006, 0.14, 1.545, 0.012, 0.27, 1.51, 0.003], 0.4),
      curved(dark, [[0.045, 1.42, 0.13, 1.475, 0.28, 1.425], [0.14, 1.385]], 0.2),
      curved(dark, [[0, 1.155, 0.035, 1.165, 0.1, 1.145], [0.05, 1.11, 0, 1.105]], 0.7),
    ]),
    ...glowing(...halves([curved(LAMP, [[0.07, 1.422, 0.135, 1.455, 0.21, 1.425], [0.14, 1.402]])])),
    polygon(dark, [0.03, 1.46, 0.02, 1.25, -0.06, 1.24, 0, 1.215, 0.075, 1.24], 0.7),
  ];
}

/** A wall of dust, 13 tall, that rolls in from the left. */
// prettier-ignore
export const DUST_WALL: Picture = ([
  ["#ffb070", 0.3, 15, [-1.3, 4.4, 3.2, 8.6]],
  ["#d87860", 0.2, 13, [-1.4, 2, 3.7, 6.4]],
  ["#a84858", 0.15, 11, [-1.6, 0.6, 3.2, 3.8]],
] as const).flatMap(([colour, haze, billows, heap], row) =>
  heaps(billows, heap, (up) => ({ colour, haze: haze + (1 - haze) * (1 - up) ** 3, light: 0.6 + 0.4 * up, glow: 0.4, swayX: 0.12, tempo: 0.6, phase: 2 * row })),
);

const CARVING = "#186070";
const RUIN = "#d89860";

/** Signs for a column, each about 1 tall. */
const SIGNS: Picture[] = [
  [
    ...placed([arc(CARVING, 0.14, 0.08, 0, 1, 1.2)], 0, 0.74),
    box(CARVING, 0, 0, 0.1, 0.52),
    box(CARVING, 0, 0.42, 0.56, 0.1),
  ],
  [0.25, 0.6].map((y) => line(CARVING, 0.08, times(6, (i) => [0.14 * i - 0.35, y + 0.12 * (i % 2)]).flat())),
  [
    curved(CARVING, [
      [-0.4, 0.5, 0, 0.72, 0.4, 0.5],
      [0, 0.3],
    ]),
    oval(RUIN, 0, 0.5, 0.11),
  ],
];

/** A column with a lotus for a capital, 1 wide. A near one has `signs` down its length. */
export function lotus(height: number, signs: number = 0): Picture {
  const neck = height - 1.7;
  return [
    ...column(RUIN, times(5, (i) => [(neck * i) / 4, 0.54 - 0.025 * i]).flat()),
    ...times(signs, (i) => placed(SIGNS[i % 3]!, -0.14, neck - 0.7 - 0.55 * i, 0.48)).flat(),
    ...times(signs ? 5 : 1, (i) =>
      column(i % 2 ? "#f0d890" : CARVING, [
        neck + (signs && 0.1 * i),
        0.47,
        neck + (signs ? 0.1 * i + 0.1 : 0.5),
        0.47,
      ]),
    ).flat(),
    ...striped(["#f0e0a0", "#58a890"], signs ? 9 : 5, [
      neck + 0.5,
      0.45,
      neck + 0.9,
      0.52,
      neck + 1.2,
      0.68,
      neck + 1.4,
      0.92,
    ]),
    ...column(RUIN, [neck + 1.4, 0.94, neck + 1.48, 0.94, neck + 1.48, 0.5, height, 0.5]),
  ];
}

const CREEPER = "#287858";

/** It hangs from the origin. */
function creeper(leaves: number): Picture {
  const leaf = column(CREEPER, [0, 0, 0.1, 0.075, 0.3, 0], 0);
  return [
    line(CREEPER, 0.025, [0, 0, 0, -0.24 * leaves]),
    ...times(leaves, (i) => placed(leaf, 0, -0.24 * (i + 1), 1.15 - 0.04 * i, undefined, i % 2 ? 0.35 : -0.35)).flat(),
  ];
}

/** A wading bird, 1 tall, that looks left. */
export const IBIS: Picture = [
  ...[0, 0.08].map((x) => line("#184850", 0.014, [x, 0.45, 1.3 * x + 0.02, 0.22, x, 0])),
  curved("#184850", [
    [0.15, 0.6, 0.42, 0.4],
    [0.12, 0.44],
  ]),
  curved("#ffffff", [
    [-0.18, 0.62, 0.02, 0.68, 0.32, 0.5],
    [0.05, 0.42, -0.15, 0.5],
  ]),
  ribbon("#ffffff", [-0.11, 0.57, 0.06, -0.21, 0.72, 0.032, -0.15, 0.86, 0.025, -0.2, 0.95, 0.035]),
  ribbon("#184850", [-0.16, 0.95, 0.035, -0.3, 0.94, 0.02, -0.48, 0.8, 0.003]),
];

/** Two great columns under a broken lintel, from which creepers hang. */
// prettier-ignore
export const GATE: Picture = [
  ...lotus(9.4, 8),
  ...placed(lotus(9.4), 2.6, 0),
  polygon(RUIN, [3.5, 9.4, -1.15, 9.4, -1.4, 9.65, -1.25, 9.85, -1.6, 10.1, 3.5, 10.1], 0.8),
  polygon(CARVING, [3.5, 10.1, -1.6, 10.1, -1.8, 10.3, 3.6, 10.3]),
  ...[-1, 1].map((side) => ribbon(CARVING, [0, 9.72, 0.14, 0.5 * side, 9.76, 0.11, 1 * side, 9.88, 0])),
  ...glowing(oval(LAMP, 0, 9.76, 0.17)),
  ...[[-1.5, 6], [-1.1, 4], [0.85, 7]].flatMap(([x, leaves]) => placed(creeper(leaves!), x!, 10.3)),
  ...styled(heaps(5, [-1.2, 10.25, 0.7, 0.3, 0.7, 10.25, 0.6, 0.22], () => ({})), { colour: CREEPER }),
];

export const DUSK = "#802848";

function pylon(x: number): Picture {
  return placed(
    [
      ...[-0.2, 0.2].flatMap((at) => [
        line(INK, 0.03, [at, 1.5, at, 2.25]),
        polygon(GOLD, [at, 2.25, at + 0.26, 2.17, at, 2.1]),
      ]),
      ...column(DUSK, [0, 0.58, 1.55, 0.42, 1.72, 0.52], -0.6),
      box(GOLD, 0, 1.5, 0.86, 0.05),
      ...windows([-0.16, 0.16], 1.05, 0.08),
    ],
    x,
    0,
  );
}

/** A temple's gate. */
export const PYLONS: Picture = [
  ...column(DUSK, [0, 0.4, 1.1, 0.4, 1.22, 0.46], -1),
  ...pylon(-0.72),
  ...pylon(0.72),
  ...windows([0], 0.3, 0.26),
];

/** A temple on a stair of terraces, 7 tall, that stands in the clouds. */
// prettier-ignore
export const SKY_TEMPLE: Picture = graded([
  ...times(6, (i) => column(i % 2 ? "#d08098" : "#c87898", [0.6 * i, 3.2 - 0.25 * i, 0.6 * i + 0.5, 3.15 - 0.25 * i, 0.6 * i + 0.6, 3.2 - 0.25 * i], -0.2)).flat(),
  ...times(12, (i) => box(i % 2 ? "#e8a0a0" : "#d89098", -1.55 + 0.055 * i, 0.3 * i, 1.2 - 0.04 * i, 0.3)),
  box("#584090", 0, 3.6, 3.2, 2.2, 0.2),
  ...times(5, (i) => placed(column("#ffe0c0", [0, 0.17, 1.7, 0.14, 2, 0.2, 2.2, 0.32]), 0.75 * (i - 2), 3.6)).flat(),
  ...column("#ffc8a8", [5.8, 1.85, 6.3, 1.85, 6.6, 2.1], -0.6),
  box("#48b0c0", 0, 6.2, 3.7, 0.12),
  ...[-1, 1].map((side) => ribbon(GOLD, [-0.4, 6.68, 0.16, 0.5 * side - 0.4, 6.72, 0.12, 1.1 * side - 0.4, 6.98, 0])),
  ...glowing(oval("#ff7858", -0.4, 6.72, 0.3)),
], (_, y) => ({ haze: 0.06 + 0.3 * Math.max(0, 1 - y / 6) }));

/** It is 10 tall. */
export function obelisk(colour: string): Picture {
  return [
    ...column(colour, [0, 0.72, 3, 0.62, 6, 0.52, 9, 0.42], 0.45),
    ...glowing(
      ...styled(times(9, (i) => placed(SIGNS[i % 3]!, -0.14, 8 - 0.68 * i, 0.55)).flat(), {
        colour: "#ffb060",
        haze: 0.15,
      }),
    ),
    ...styled(column(GOLD, [9, 0.42, 9.9, 0], 0.45), { glow: 0.6 }),
  ];
}

export const SPIRES: Picture = [
  ...placed(obelisk("#b86070"), 1.4, -3.2, 0.64),
  ...placed(obelisk("#783058"), 0, -4.2, 0.98),
];

const BRAZIER: Picture = [
  ...column(INK, [0, 0.08, 0.25, 0.03, 0.34, 0.14]),
  ...glowing(ribbon("#ffa040", [0, 0.34, 0.1, 0.01, 0.48, 0.09, -0.02, 0.74, 0])),
];

/** Two tents, whose sides towards the fire between them are in its light. */
export const TENTS: Picture = [
  ...glowing(oval("#4860a0", 0.1, -0.03, 0.7, 0.09), oval("#9878a0", 0.1, -0.03, 0.36, 0.05)),
  ...[
    [-0.48, 0.95],
    [0.6, -0.55],
  ].flatMap(([x, size]) =>
    placed(
      glowing(
        polygon("#182050", [-0.8, 0, -0.55, 0.38, -0.2, 0.56, 0, 0.85, 0.1, 0]),
        ...graded([polygon("#e88850", [0, 0.85, 0.2, 0.56, 0.45, 0.38, 0.55, 0, -0.05, 0])], (_, y) => ({
          haze: 0.7 * y,
        })),
        polygon("#482040", [0.1, 0, 0.36, 0, 0.17, 0.42]),
      ),
      x!,
      0,
      size,
    ),
  ),
  ...placed(BRAZIER, 0.17, -0.05, 0.5),
];
