import { times } from "../../../src/scene/geometry";
import { box, column, dome, glowing, line, oval, placed, polygon, ribbon, striped, type Picture } from "../../cutouts";
import { island, LAMP, windows } from "../../landmarks";
import type { UpperZones } from "../../upper-zones";
import { GOLD, INK, LAPIS, OBELISK, PALM, pyramid, RED, ROCK, SANDSTONE, TURQUOISE } from "./pictures";

/** It lies on y = 0 and looks left. */
function sphinx(colour: string): Picture {
  return [
    ribbon(colour, [-0.3, 0.3, 0.3, 0.3, 0.24, 0.24, 0.75, 0.26, 0.26, 0.98, 0.14, 0.12], 0.45),
    polygon(colour, [0, 0, -1.1, 0, -1.08, 0.12, -1, 0.16, -0.56, 0.18, -0.6, 0.62, -0.1, 0.62]),
    polygon(colour, [0.9, 0, 0.25, 0, 0.28, 0.12, 0.55, 0.15, 0.62, 0.34, 0.85, 0.36], 0.8),
    polygon(LAPIS, [-0.4, 0.8, -0.62, 1.06, -0.5, 1.17, -0.26, 1.14, -0.02, 0.62, -0.34, 0.56, -0.46, 0.4]),
    ...times(3, (i) => line(GOLD, 0.05, [-0.45, 1.04 - 0.17 * i, -0.22 + 0.075 * i, 1.04 - 0.17 * i], 1)),
    polygon(
      colour,
      [-0.42, 0.85, -0.44, 1.04, -0.64, 1.04, -0.65, 0.92, -0.71, 0.83, -0.65, 0.8, -0.64, 0.68, -0.44, 0.68],
    ),
    line(INK, 0.03, [-0.62, 0.94, -0.52, 0.94]),
  ];
}

/** A column with a lotus for a capital, 3.6 tall. */
const LOTUS: Picture = [
  ...column(SANDSTONE, [0, 0.34, 1.2, 0.32, 2.4, 0.27]),
  ...times(5, (i) => box(INK, -0.08, 1.3 + 0.21 * i, i % 2 ? 0.14 : 0.06, i % 2 ? 0.05 : 0.13)),
  ...[LAPIS, GOLD, RED].flatMap((colour, i) => column(colour, [2.4 + 0.13 * i, 0.29, 2.53 + 0.13 * i, 0.29])),
  ...striped([TURQUOISE, SANDSTONE], 5, [2.79, 0.27, 3.15, 0.36, 3.38, 0.56]),
  ...column(SANDSTONE, [3.38, 0.3, 3.6, 0.3]),
];

const GATE: Picture = [
  ...[-0.55, 0.55].flatMap((x) => placed(LOTUS, x, 0, 0.8, 0.88)),
  ...column(SANDSTONE, [3.15, 0.95, 3.42, 0.95, 3.6, 1.08], 0.8),
  ribbon(LAPIS, [-0.7, 3.36, 0, 0, 3.3, 0.08, 0.7, 3.36, 0]),
  oval(RED, 0, 3.32, 0.11),
];

const DUSK = "#b05060";

function pylon(x: number): Picture {
  return placed(
    [
      ...[-0.2, 0.2].flatMap((at) => [
        line(INK, 0.03, [at, 1.5, at, 2.25]),
        polygon(TURQUOISE, [at, 2.25, at + 0.26, 2.17, at, 2.1]),
      ]),
      ...column(DUSK, [0, 0.58, 1.55, 0.42, 1.72, 0.52], -0.6),
      box(GOLD, 0, 1.5, 0.86, 0.05),
      ...windows([-0.16, 0.16], 1.05, 0.08),
    ],
    x,
    0,
  );
}

const TEMPLE: Picture = [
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

export const UPPER_ZONES: UpperZones = {
  peak: pyramid(5, 0),
  crags: { shape: "mesa", height: 2.5, spacing: 2.3, colour: "#b86050", cap: "#e89868" },
  gloom: "#502448",
  lining: "#d87868",
  beacon: [...column(ROCK, [0, 1.6, 1.2, 1.15, 2.2, 1.05], 0.3), ...placed(sphinx("#984c48"), 0.05, 2.2)],
  pillars: [placed(GATE, 0.25, 0), LOTUS, placed(OBELISK, 0, 0, 3.3)],
  palace: TEMPLE,
  towers: [column(DUSK, [0, 0.17, 1.8, 0.1, 2.05, 0], -0.4), column(DUSK, [0, 1, 1.3, 0], -0.2)],
  villages: [
    [
      ...island(ROCK, SANDSTONE),
      ...placed(PALM, -0.82, 0, 0.75),
      ...placed(dome(TURQUOISE), -0.05, 0.68, 0.22),
      ...placed(house(0.26, 0.62), -0.05, 0.03),
      ...placed(house(0.22, 0.34), -0.45, 0.03),
      ...placed(house(0.26, 0.4), 0.42, 0.03),
      ...placed(BRAZIER, 0.85, 0.03, 0.7),
    ],
    [...island(ROCK, SANDSTONE), ...placed(pyramid(1, 0), 0.15, 0.03, 0.95), ...placed(BRAZIER, -0.75, 0.03, 0.8)],
  ],
  world: { colour: "#1888b8", land: "#c0b860", desert: "#f8c070" },
  moonscape: {
    colour: "#f09060",
    things: [[...placed(pyramid(1, 0), -0.75, 0, 0.8), ...placed(pyramid(4, 0), 0.1, -0.05, 1.4)], sphinx(SANDSTONE)],
  },
};
