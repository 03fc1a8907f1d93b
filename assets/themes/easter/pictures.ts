import { times } from "../../../src/scene/geometry";
import { ball, box, column, glowing, line, oval, placed, polygon, styled, type Picture } from "../../cutouts";
import { constellation, island, LAMP, propeller, rope, station } from "../../landmarks";

export const PINK = "#ff88b8";
export const BLUE = "#60b8ff";
export const YELLOW = "#ffe066";
export const CREAM = "#fffaf0";
export const LEAF = "#48b858";
export const CARROT = "#ff8428";
const BARK = "#7c5058";

/** It stands on y = 0, and is 1 tall. */
export function egg(shell: string, band: string): Picture {
  return placed(ball([shell, shell, band, shell, band, shell, shell], 0.16), 0, 0.5, 0.38, 0.5);
}

export const TREE: Picture = [
  line(BARK, 0.09, [0, 0, 0, 0.5]),
  oval("#ff9cc4", 0.2, 0.58, 0.25, 0.22, 0.5),
  oval("#ffb4d0", -0.2, 0.6, 0.25, 0.22),
  oval("#ffd8e6", -0.02, 0.8, 0.26, 0.24),
];

export function tulip(colour: string): Picture {
  return [
    line(LEAF, 0.05, [0, 0, 0, 0.7]),
    ...[-1, 1].map((side) => polygon(LEAF, [0, 0, 0.2 * side, 0.16, 0.3 * side, 0.5], side < 0 ? 1 : 0.4)),
    polygon(colour, [0, 0.62, 0.16, 0.72, 0.17, 1.02, 0.07, 0.92, 0, 1.06, -0.07, 0.92, -0.17, 1.02, -0.16, 0.72]),
  ];
}

export const WINDMILL: Picture = [
  ...column(CREAM, [-0.2, 0.34, 0.8, 0.2]),
  ...column("#f0585c", [0.8, 0.26, 1.12, 0]),
  ...glowing(box(LAMP, -0.04, 0.12, 0.13, 0.22)),
  ...placed(propeller("#a86858", 4, 0.24, -0.7), 0, 0.84, 0.78),
];

export const BUNTING: Picture = rope(
  (i) => styled([polygon([PINK, YELLOW, BLUE, CREAM][i % 4]!, [-0.36, -0.06, 0.36, 0.06, 0.04, -0.8])], { glow: 0.3 }),
  0.9,
);

export const NEST: Picture = [
  ...island("#b88058", "#88d460"),
  ...placed(TREE, 0.5, 0, 1),
  ...placed(egg(BLUE, CREAM), -0.3, 0, 0.95),
];
export const ORCHARD: Picture = [
  ...island("#b88058", "#88d460"),
  ...placed(TREE, -0.4, 0, 0.9),
  ...placed(TREE, 0.35, 0, 1.1),
];

/** A sitting hare, as one line from its tail round by the ears. */
export const HARE: Picture = constellation(
  "#a8f0e8",
  [
    -1.05, 0.2, -0.75, 0.9, 0, 1.2, -0.5, 1.85, -0.55, 2.35, 0.15, 1.5, 0.1, 2.1, 0.35, 2.55, 0.5, 1.55, 1, 1.1, 0.55,
    0.75, 0.65, 0, -0.6, -0.1, -1.05, 0.2,
  ],
);

export const EGG_MOON: Picture = styled(egg("#fffbe0", "#f0d08c"), { glow: 0.85 });

export const STATION: Picture = station(
  [
    ...times(3, (i) => placed(column(LEAF, [0, 0.04, 0.3, 0.12, 0.55, 0]), 0, 0.55, 1, 1, 0.08 * (i - 1))).flat(),
    ...column(CARROT, [-1.1, 0, -0.2, 0.28, 0.45, 0.36, 0.62, 0.2]),
    ...glowing(oval(CREAM, -0.03, 0.2, 0.14)),
  ],
  PINK,
);
