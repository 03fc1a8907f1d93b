import { grid, times, TURN } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import { randomFor } from "../../../src/simulation/random";
import { beams, halo } from "../../clouds";
import {
  arc,
  box,
  column,
  dome,
  glowing,
  line,
  oval,
  placed,
  polygon,
  ribbon,
  striped,
  styled,
  type Picture,
} from "../../cutouts";
import { island, LAMP, windows } from "../../landmarks";
import { cloudBelts, onWorld } from "../../planets";
import { GOLD, INK, RUIN, PALM, pyramid, SANDSTONE, TURQUOISE } from "./pictures";

/** From the front, 2 tall. `dark` is the colour of its stripes and its carving. */
// prettier-ignore
export function sphinx(colour: string, dark: string): Picture {
  const headdress = [0.92, 0.66, 1.1, 0.68, 1.28, 0.64, 1.46, 0.57, 1.64, 0.49, 1.8, 0.4, 1.94, 0.27, 2, 0];
  const halves = (half: Picture): Picture => [-1, 1].flatMap((side) => placed(half, 0, 0, side, 1));
  return [
    ...column(colour, [0, 0.85, 0.55, 0.8, 0.8, 0.68, 0.95, 0.4], 0.3),
    ...times(7, (i) => column(i % 2 ? dark : colour, headdress.slice(2 * i, 2 * i + 4), 0.5)).flat(),
    ...[-0.36, 0.36].flatMap((x) => times(4, (i) => box(i % 2 ? dark : colour, x, 0.44 + 0.12 * i, 0.24, 0.12, x < 0 ? 1 : 0.4))),
    ...column(dark, [0.85, 0.22, 1.3, 0.38, 1.62, 0.33], -1),
    ...column(colour, [0.96, 0.1, 1.06, 0.22, 1.3, 0.3, 1.62, 0.29], 0.15),
    ...column(colour, [0.68, 0.08, 0.96, 0.055]),
    ...column(GOLD, [1.62, 0.31, 1.69, 0.3]),
    ...halves([line(dark, 0.025, [0.05, 1.5, 0.15, 1.53, 0.26, 1.49]), line(dark, 0.02, [0, 1.12, 0.09, 1.13])]),
    ...glowing(...halves([polygon(LAMP, [0.06, 1.42, 0.14, 1.46, 0.24, 1.42, 0.14, 1.39])])),
    polygon(dark, [0.02, 1.42, -0.04, 1.22, 0.08, 1.22], 0.6),
    ...[-0.58, 0.58].flatMap((x) => placed(dome(colour), x, 0, 0.34, 0.4)),
  ];
}

/** A whirl of sand, 9 tall, in bands that sway one after the other. */
export const DUST_DEVIL: Picture = times(14, (band) =>
  [
    [-1, -0.5, 0.25],
    [0.25, 0.7, 1],
  ].map((shares, side): Cutout => ({
    colour: band % 2 ? "#e08860" : "#f0a070",
    light: side ? 0.25 : 0.9,
    glow: 0.3,
    tempo: 1.2,
    swayX: 0.2,
    points: [band / 14, (band + 1) / 14].flatMap((up) =>
      shares.map((share): Point => {
        const half = 0.07 + 1.05 * up ** 2.2;
        const sag = half * (0.22 * share - 0.3 * Math.sqrt(1 - share ** 2));
        return [0.5 * Math.sin(5 * up) + share * half, 9 * up + sag, { phase: 4 * up, haze: 0.55 - 0.4 * up }];
      }),
    ),
    triangles: grid(2, 3),
  })),
).flat();

const CARVING = "#287880";

/** A column with a lotus for a capital, 3.6 tall. */
export const LOTUS: Picture = [
  ...column(RUIN, [0, 0.3, 1.2, 0.29, 2.4, 0.25]),
  ...times(6, (i) => box(CARVING, -0.08, 1.1 + 0.21 * i, i % 2 ? 0.14 : 0.06, i % 2 ? 0.05 : 0.13)),
  ...[CARVING, "#d8c880", CARVING].flatMap((colour, i) =>
    column(colour, [2.4 + 0.13 * i, 0.27, 2.53 + 0.13 * i, 0.27]),
  ),
  ...striped(["#f0e098", RUIN], 5, [2.79, 0.25, 3.15, 0.34, 3.38, 0.54]),
  ...column(RUIN, [3.38, 0.28, 3.6, 0.28]),
];

export const GATE: Picture = [
  ...[-0.55, 0.55].flatMap((x) => placed(LOTUS, x, 0, 0.8, 0.88)),
  ...column(RUIN, [3.15, 0.95, 3.42, 0.95, 3.6, 1.08], 0.8),
  ribbon(CARVING, [-0.7, 3.36, 0, 0, 3.3, 0.08, 0.7, 3.36, 0]),
  ...glowing(oval(LAMP, 0, 3.32, 0.1)),
  ...[
    [-0.9, 1.1],
    [-0.72, 0.6],
    [0.15, 0.5],
    [0.85, 0.9],
  ].map(([x, drop]) => ribbon("#388860", [x!, 3.62, 0.1, x! + 0.04, 3.6 - drop! / 2, 0.05, x!, 3.6 - drop!, 0])),
];

export const DUSK = "#a04058";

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

export const PYLONS: Picture = [
  ...placed(column(DUSK, [0, 1.5, 2.4, 0.3, 3, 0], -0.2), 0.2, 0),
  ...glowing(...placed(column(GOLD, [2.6, 0.2, 3, 0]), 0.2, 0)),
  ...column(DUSK, [0, 0.4, 1.1, 0.4, 1.22, 0.46], -1),
  ...pylon(-0.72),
  ...pylon(0.72),
  ...windows([0], 0.3, 0.34),
];

function house(half: number, height: number): Picture {
  return [
    ...column(SANDSTONE, [0, half, height, 0.92 * half, height, half, height + 0.05, half], 0.5),
    ...windows([-0.4 * half, 0.2 * half], 0.55 * height, 0.07),
  ];
}

const BRAZIER: Picture = [
  ...column(INK, [0, 0.08, 0.25, 0.03, 0.34, 0.14]),
  ...glowing(ribbon(LAMP, [0, 0.34, 0.08, 0.01, 0.46, 0.07, -0.02, 0.64, 0])),
];

export const TOWN: Picture = [
  ...island("#6888b8", SANDSTONE),
  ...placed(PALM, -0.82, 0, 0.75),
  ...placed(dome(TURQUOISE), -0.05, 0.68, 0.22),
  ...placed(house(0.26, 0.62), -0.05, 0.03),
  ...placed(house(0.22, 0.34), -0.45, 0.03),
  ...placed(house(0.26, 0.4), 0.42, 0.03),
  ...placed(BRAZIER, 0.85, 0.03, 0.7),
];

export const TENTS: Picture = [
  ...[
    [-0.5, 0.8],
    [0.45, 0.6],
  ].flatMap(([x, size]) =>
    placed(
      [
        ...column("#f0d8c0", [0, 0.75, 0.35, 0.55, 0.55, 0.2, 0.85, 0], -0.2),
        ...glowing(polygon(LAMP, [-0.3, 0, 0.05, 0, -0.1, 0.5])),
      ],
      x!,
      0,
      size,
    ),
  ),
  ...placed(styled(PALM, { colour: "#182c60" }), -1.05, 0, 1.3),
  ...placed(BRAZIER, 1.1, 0, 0.7),
];

// The river from the south to its delta, as x, y, x, y, ….
const RIVER = [-3.2, -5, -2.2, -3.8, -2.9, -2.8, -1.7, -1.8, -2.3, -0.6, -2.3, 0.6];

function river(colour: string, half: number): Cutout {
  return ribbon(colour, times(6, (i) => [RIVER[2 * i]!, RIVER[2 * i + 1]!, half]).flat());
}

/** Desert to a northern coast, with pyramids, and the lights of towns along the river. */
export const NILE: Picture = onWorld([
  {
    colour: "#f8b870",
    points: times(57, (i) => 0.5 * i - 14).flatMap((x) =>
      [-7.5, -4, -1.5, 2 + 0.5 * Math.sin(0.8 * x + 3.4) + 0.25 * Math.sin(2.1 * x)].map((y): Point => [x, y]),
    ),
    triangles: grid(57, 4),
  },
  ...times(16, (i) => {
    const [x, y] = [1.15 * (i - 7.5), 0.9 - 1.3 * ((7 * i) % 4)];
    return ribbon("#ffd090", [x - 0.9, y - 0.2, 0, x - 0.2, y + 0.1, 0.07, x + 0.3, y, 0.06, x + 0.9, y + 0.2, 0]);
  }),
  ...[
    [2.9, -2.3, 1.1],
    [1.8, -2.6, 0.75],
    [3.8, -2.7, 0.55],
  ].flatMap(([x, y, size]) => styled(placed(pyramid(1, 0, ["#e89058"]), x!, y!, size), { glow: 0.45 })),
  ...styled([river("#58a868", 0.2), polygon("#58a868", [-2.3, 0.4, -1.4, 2.2, -2.2, 2.55, -3.1, 2.3])], { glow: 0.2 }),
  ...styled(
    [
      river("#48c8e8", 0.06),
      ...[-3, -2.3, -1.5].map((x) => line("#48c8e8", 0.06, [-2.3, 0.5, 0.4 * x - 1.45, 1.3, x, 2.4])),
    ],
    { glow: 0.6 },
  ),
  ...times(40, (i) => {
    const random = randomFor(3, i);
    const at = 2 * (i % 6);
    return {
      ...oval(LAMP, RIVER[at]! + 0.9 * (random() - 0.5), RIVER[at + 1]! + 1.4 * random() - 0.5, 0.035),
      glow: 1,
    };
  }),
  ...cloudBelts("#106898", [2.6, 3.1, 1.3, -4.4, 3.6, 1.4]),
  ...cloudBelts("#d08850", [3, 0.2, 1.2, 7.5, 0, 2, -7.5, -1, 2]),
]);

/** The sun behind a dark moon of radius 1. */
export const ECLIPSE: Picture = [
  ...placed(halo("#58c8e8", 0), 0, 0, 1.9),
  ...beams(
    "#fff0c0",
    2.2,
    -0.5,
    times(22, (i) => [(TURN * i) / 22 + 0.11 * Math.sin(5 * i), 0.03 + 0.05 * (i % 3)]),
  ),
  ...glowing(arc("#fff8e0", 0.98, 0.09, 0, 1), oval("#081028", 0, 0, 1), oval("#ffffff", -0.72, 0.72, 0.13)),
];

/** Two pyramids, base to base, with light between them. */
export const SKY_PYRAMID: Picture = [
  ...column("#a05058", [-0.85, 0, -0.1, 0.75], -0.2),
  ...glowing(box(LAMP, 0, -0.1, 1.36, 0.1)),
  ...placed(pyramid(4, 0), 0, 0, 1.2),
];
