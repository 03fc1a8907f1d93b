import { times } from "../../../src/scene/geometry";
import {
  ball,
  box,
  column,
  globe,
  glowing,
  line,
  oval,
  placed,
  polygon,
  ribbon,
  styled,
  type Picture,
} from "../../cutouts";
import { BASKET, crag, island, LAMP, propeller, rope, waterfall } from "../../landmarks";
import { station } from "../../planets";

export const PINK = "#ff88b8";
export const BLUE = "#60b8ff";
export const YELLOW = "#ffe066";
export const CREAM = "#fffaf0";
export const LEAF = "#48b858";
export const CARROT = "#ff8428";
export const EARTH = "#b88058";
export const GRASS = "#88d460";
const STEM = "#206848";
const BARK = "#7c5058";

/** It stands on y = 0, and is 1 tall. */
export function egg(shell: string, band: string): Picture {
  return placed(ball([shell, shell, band, shell, band, shell, shell], 0.16), 0, 0.5, 0.38, 0.5);
}

const MINT = "#48c8a8";

export const EGG_BALLOONS: [Picture, Picture] = [
  [...BASKET, ...placed(egg(BLUE, CREAM), 0, -1.2, 2.2)],
  [
    ...BASKET,
    ...placed(globe([MINT, MINT, MINT, CREAM, PINK, YELLOW, CREAM, MINT, MINT, MINT], 0.16), 0, -0.05, 0.88, 1.15),
  ],
];

export const TREE: Picture = [
  polygon(BARK, [0, 0.3, -0.06, 0, 0.06, 0, 0.035, 0.28, 0.2, 0.52, 0, 0.4, -0.16, 0.52, -0.035, 0.28]),
  oval("#ff9cc4", 0.24, 0.58, 0.2, 0.16, 0.4),
  oval("#ff9cc4", -0.02, 0.62, 0.3, 0.17, 0.7),
  oval("#ffb8d4", -0.26, 0.62, 0.19, 0.15),
  oval("#ffd4e4", -0.02, 0.8, 0.25, 0.18),
];

export function tulip(colour: string): Picture {
  return [
    line(STEM, 0.05, [0, 0, 0, 0.7]),
    ...[-1, 1].map((side) => polygon(STEM, [0, 0, 0.2 * side, 0.16, 0.3 * side, 0.5], side < 0 ? 1 : 0.4)),
    polygon(colour, [0, 0.62, 0.16, 0.72, 0.17, 1.02, 0.07, 0.92, 0, 1.06, -0.07, 0.92, -0.17, 1.02, -0.16, 0.72]),
  ];
}

export const WINDMILL: Picture = [
  ...column(CREAM, [-0.2, 0.34, 0.8, 0.2]),
  ...column("#f0585c", [0.8, 0.26, 1.12, 0]),
  ...glowing(box(LAMP, -0.04, 0.12, 0.13, 0.22)),
  ...placed(propeller(CREAM, 4, 0.24, -0.7), 0, 0.84, 0.78),
];

export const BUNTING: Picture = rope(
  (i) => styled([polygon([PINK, YELLOW, BLUE, CREAM][i % 4]!, [-0.36, -0.06, 0.36, 0.06, 0.04, -0.8])], { glow: 0.3 }),
  0.9,
);

export const NEST: Picture = [
  ...island(EARTH, GRASS),
  ...waterfall(0.72, 2),
  ...placed(TREE, 0.5, 0, 1),
  ...placed(egg(BLUE, CREAM), -0.3, 0, 0.95),
];
export const ORCHARD: Picture = [...island(EARTH, GRASS), ...placed(TREE, -0.4, 0, 0.9), ...placed(TREE, 0.35, 0, 1.1)];

/** A hare of stars, which leaps to the right. */
export const HARE: Picture = styled(
  [
    ribbon("#78c8e0", [0.4, -0.1, 0.12, 0.85, -0.25, 0.08, 1.2, -0.55, 0.04]),
    ribbon("#78c8e0", [0.85, 0.55, 0.04, 0.62, 1, 0.12, 0.25, 1.4, 0]),
    oval(CREAM, -1, 0.18, 0.16),
    ribbon("#c8f4ff", [-0.95, -0.1, 0.1, -0.6, 0, 0.36, 0.1, 0.12, 0.33, 0.7, 0.3, 0.2]),
    ribbon("#c8f4ff", [-0.55, 0, 0.3, -0.95, -0.45, 0.12, -1.55, -0.72, 0.05]),
    ribbon("#c8f4ff", [0.4, 0.05, 0.16, 0.95, -0.05, 0.08, 1.4, -0.2, 0.05]),
    ribbon("#c8f4ff", [0.6, 0.42, 0.08, 0.9, 0.48, 0.24, 1.3, 0.36, 0.06]),
    ribbon("#c8f4ff", [0.8, 0.6, 0.05, 0.4, 0.9, 0.13, -0.1, 1.08, 0]),
    ribbon(PINK, [0.72, 0.67, 0, 0.4, 0.9, 0.06, 0.08, 1.02, 0]),
    oval("#183058", 1, 0.54, 0.04),
  ],
  { glow: 0.85 },
);

export const COTTAGE: Picture = [
  ...column(CREAM, [-0.1, 0.36, 0.4, 0.36], 0.4),
  ...column("#f0585c", [0.38, 0.46, 0.75, 0.2], 0.4),
  ...[-0.2, 0].map((x) => box(BARK, x, 0.12, 0.1, 0.15)),
];

export const EGG_MOON: Picture = styled(egg("#fffbe0", "#f0d08c"), { glow: 0.85 });

export const STATION: Picture = station(
  [
    ...times(3, (i) => placed(column(LEAF, [0, 0.04, 0.3, 0.12, 0.55, 0]), 0, 0.55, 1, 1, 0.08 * (i - 1))).flat(),
    ...column(CARROT, [-1.1, 0, -0.2, 0.28, 0.45, 0.36, 0.62, 0.2]),
    ...glowing(oval(CREAM, -0.03, 0.2, 0.14)),
  ],
  PINK,
);

const STONE = "#c0b0e0";

/** Three heights, 3 tall at most, with a windmill on the highest. */
export const CLIFFS: Picture = [
  ...placed(crag(STONE, GRASS, 7, 0.3), 0.6, 0, 1, 0.85),
  ...crag(STONE, GRASS, 2, 0.38),
  ...placed(waterfall(0, 4.5), 0.14, 2.88, 0.6),
  ...placed(crag(STONE, GRASS, 5, 0.27), -0.48, 0, 1, 0.74),
  ...placed(WINDMILL, -0.08, 3.12, 0.4),
  ...[
    [0.24, 3.04],
    [0.55, 2.58],
    [-0.58, 2.25],
    [-0.4, 2.25],
  ].flatMap(([x, y], i) => placed(TREE, x!, y!, 0.3 - 0.03 * i)),
];
