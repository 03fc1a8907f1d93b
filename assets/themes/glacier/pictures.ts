import { times } from "../../../src/scene/geometry";
import {
  arc,
  ball,
  box,
  column,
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
import { bird, island, LAMP, rope, waterfall } from "../../landmarks";
import { station } from "../../planets";

export const RED = "#f0484e";
export const WHITE = "#ffffff";
export const SLATE = "#46508c";
export const ROCK = "#6f78b0";

export const GULL = bird("#3a3468");

/** Three tiers, each a sunny and a shaded triangle. */
export const PINE: Picture = [
  [0, 0.3, 0.6],
  [0.32, 0.23, 0.8],
  [0.6, 0.16, 1],
].flatMap(([foot, half, tip]) =>
  [-1, 1].map((side) => polygon("#2f8078", [0.1 * half!, foot!, side * half!, foot!, 0, tip!], side < 0 ? 1 : 0.25)),
);

export const FAR_PINE: Picture = [polygon("#485098", [-0.25, 0, 0.25, 0, 0, 1], 0.5)];

export const CRYSTALS: Picture = [
  [-0.4, 0.6, 0.05],
  [0.42, 0.5, -0.06],
  [0, 1, 0],
].flatMap(([x, size, turns]) => placed(column("#8fe0ff", [0, 0.2, 0.72, 0.26, 1.1, 0], 0.1), x!, 0, size, size, turns));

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
  (i) => [
    line(SLATE, 0.05, [0, 0, 0, -0.5]),
    ...column(i % 2 ? "#ffc23c" : RED, [-1.4, 0.36, -1.25, 0.5, -0.62, 0.5, -0.46, 0.3], 0.6),
    ...glowing(...[-0.29, 0, 0.29].map((x) => box("#fff6d8", x, -0.98, 0.22, 0.28))),
  ],
  4.6,
);

export const OBSERVATORY: Picture = [
  line(SLATE, 0.13, [0, 0.55, -0.55, 1.05]),
  ...placed(ball([WHITE]), 0, 0.42, 0.42),
  ...column(RED, [-0.25, 0.46, 0.42, 0.46]),
  ...column(SLATE, [0.38, 0.5, 0.45, 0.5]),
  ...column(WHITE, [-1.2, 1.02, -0.3, 0.66, -0.2, 0.55], 0.1),
  ...glowing(...[-0.24, 0.02].map((x) => box(LAMP, x, 0.06, 0.12, 0.18))),
];

export const BEACON: Picture = [
  ...island(ROCK, WHITE),
  ...waterfall(0.42, 2),
  ...placed(LIGHTHOUSE, 0.2, 0.03, 1.05),
  ...placed(PINE, -0.6, 0.03, 0.6),
  ...placed(PINE, -0.32, 0.03, 0.45),
];
export const GROVE: Picture = [
  ...island(ROCK, WHITE),
  ...[-0.5, 0.05, 0.5].flatMap((x) => placed(PINE, x, 0.03, 1 - Math.abs(x))),
];

const BODY = [-1.45, 0, 0.05, -1.25, 0.02, 0.33, -0.5, 0.02, 0.52, 0.5, -0.05, 0.38, 1.2, 0.2, 0.16, 1.55, 0.6, 0.06];
/** A whale that swims in the aurora, whose light is on its belly. */
export const WHALE: Picture = glowing(
  ...graded(
    [
      ribbon(WHITE, [1.52, 0.55, 0.05, 1.4, 0.85, 0.13, 1.1, 1.1, 0]),
      ribbon(WHITE, [1.52, 0.55, 0.05, 1.85, 0.65, 0.13, 2.2, 0.58, 0]),
      ribbon(WHITE, BODY, 1, -1, 0.3),
    ],
    (_, y) => ({ colour: y > 0.15 ? "#3858b8" : "#3088c0" }),
  ),
  ...[0.3, 0.55, 0.8].map((from, i) => ribbon(["#38b0b0", "#58dcc0", "#90ffd8"][i]!, BODY, 1, from, from + 0.27)),
  ribbon("#3060b0", [-0.4, -0.15, 0.1, -0.1, -0.55, 0.15, 0.35, -0.9, 0]),
  ...times(7, (i) => oval("#c4ffe8", -0.85 + 0.27 * i, i && 0.38 - 0.12 * (i % 2) - 0.006 * i * i, 0.035)),
);

export const STATION: Picture = station(
  [
    ...column(WHITE, [-0.8, 0.14, -0.6, 0.32, 0.5, 0.32]),
    ...column(RED, [0.5, 0.32, 0.72, 0.24, 0.95, 0]),
    ...glowing(oval(LAMP, -0.03, 0.16, 0.13), oval(LAMP, -0.03, -0.25, 0.13)),
  ],
  "#68c0ff",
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

export const GLIDER: Picture = [
  ...[-0.85, -0.3, 0.3, 0.85].map((x) => line(SLATE, 0.015, [x, Math.sqrt(1 - x * x) - 0.1, 0, -0.5])),
  ...times(7, (i) => arc(i % 2 ? "#ffc23c" : RED, 0.9, 0.42, 0.075 + 0.05 * i, 0.125 + 0.05 * i)),
  polygon("#ffc23c", [-0.1, -0.3, -0.1, -0.45, -0.4, -0.4]),
  oval(SLATE, 0, -0.56, 0.23, 0.35),
  oval(WHITE, -0.06, -0.65, 0.14, 0.22),
  oval(WHITE, -0.08, -0.34, 0.04),
];
