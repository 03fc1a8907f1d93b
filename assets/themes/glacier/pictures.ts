import { times } from "../../../src/scene/geometry";
import { ball, box, column, glowing, line, oval, placed, polygon, styled, type Picture } from "../../cutouts";
import { island, LAMP, rope, station } from "../../landmarks";

const RED = "#f0484e";
const WHITE = "#ffffff";
const SLATE = "#46508c";

export const PINE: Picture = column("#2f8078", [0, 0.3, 0.38, 0.12, 0.38, 0.22, 1, 0], 0.1);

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
  ...glowing(...[-0.24, 0.02].map((x) => box(LAMP, x, 0.06, 0.12, 0.18))),
];

export const BEACON: Picture = [
  ...island("#6f78b0", WHITE),
  ...placed(LIGHTHOUSE, 0.2, 0.03, 1.05),
  ...placed(PINE, -0.6, 0.03, 0.6),
  ...placed(PINE, -0.32, 0.03, 0.45),
];
export const GROVE: Picture = [
  ...island("#6f78b0", WHITE),
  ...[-0.5, 0.05, 0.5].flatMap((x) => placed(PINE, x, 0.03, 1 - Math.abs(x))),
];

/** A whale that swims in the aurora. */
export const WHALE: Picture = styled(
  [
    polygon("#3f6fc8", [1.5, 0.5, 1.3, 0.95, 1.62, 0.76, 1.68, 0.62, 2.05, 0.66, 1.8, 0.42]),
    polygon("#3f6fc8", [0.3, -0.42, 0.9, -0.25, 1.4, 0.12, 1.66, 0.56, 1.48, 0.56, 1.1, 0.3, 0.3, 0.42]),
    oval("#3f6fc8", -0.25, 0, 1.15, 0.55),
    polygon("#c4f0f4", [-0.3, -0.2, -1.36, -0.12, -1.12, -0.36, -0.75, -0.5, -0.25, -0.56, 0.3, -0.48, 0.8, -0.28]),
    polygon("#2f56a8", [-0.3, -0.25, 0.1, -0.22, 0.42, -0.85, 0, -0.68]),
    oval("#0c1440", -0.85, 0.02, 0.05),
    ...times(5, (i) => oval("#c4f0f4", -0.5 + 0.27 * i, 0.32 - 0.1 * (i % 2) - 0.01 * i * i, 0.035)),
  ],
  { glow: 0.8 },
);

export const STATION: Picture = station(
  [
    ...column(WHITE, [-0.8, 0.14, -0.6, 0.32, 0.5, 0.32]),
    ...column(RED, [0.5, 0.32, 0.72, 0.24, 0.95, 0]),
    ...glowing(oval(LAMP, -0.03, 0.16, 0.13), oval(LAMP, -0.03, -0.25, 0.13)),
  ],
  "#4a8cf0",
);

export const MOON: Picture = glowing(
  oval("#fff6dc", 0, 0, 1),
  ...[
    [-0.3, 0.3, 0.22],
    [0.35, -0.1, 0.16],
    [-0.1, -0.45, 0.12],
  ].map(([x, y, size]) => oval("#e6d9c4", x!, y!, size!)),
);
