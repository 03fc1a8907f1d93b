import { fan, times, TURN } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import { halo } from "../../clouds";
import {
  arc,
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
import { BASKET, bird, island, LAMP, rope, waterfall } from "../../landmarks";
import { station } from "../../planets";

export const PINK = "#ff88b8";
export const BLUE = "#60b8ff";
export const YELLOW = "#ffe066";
export const CREAM = "#fffaf0";
export const LEAF = "#48b858";
export const CARROT = "#ff8428";
export const SOIL = "#8870a0";
const STEM = "#206848";
const BARK = "#7c5058";

/** It stands on y = 0, and is 1 tall. */
export function egg(shell: string, band: string): Picture {
  return placed(ball([shell, shell, band, shell, band, shell, shell], 0.16), 0, 0.5, 0.38, 0.5);
}

const LILAC = "#b090e8";

export const EGG_BALLOONS: [Picture, Picture] = [
  [...BASKET, ...placed(egg(PINK, CREAM), 0, -1.2, 2.2)],
  [
    ...BASKET,
    ...placed(
      globe([LILAC, LILAC, LILAC, CREAM, PINK, YELLOW, CREAM, LILAC, LILAC, LILAC], 0.16),
      0,
      -0.05,
      0.88,
      1.15,
    ),
  ],
];

/** A mass of blossom with a lobed edge, lit from the upper left. */
function blossom(colour: string, x: number, y: number, size: number, lobes: number): Cutout {
  const steps = 3;
  const outline = times(lobes * steps + 1, (i): Point => {
    const angle = (TURN * i) / (lobes * steps) + x;
    const reach = size * (0.82 + 0.18 * Math.abs(Math.sin((Math.PI * i) / steps)));
    const [across, up] = [Math.cos(angle), Math.sin(angle)];
    return [x + reach * across, y + reach * up * (up < 0 ? 0.55 : 0.8), { light: 0.85 + 0.15 * up }];
  });
  return { colour, light: 0.9, glow: 0.25, points: [[x, y], ...outline], triangles: fan(outline.length + 1) };
}

const TRUNK = polygon(BARK, [0, 0.3, -0.05, 0, 0.05, 0, 0.03, 0.28, 0.22, 0.54, 0.01, 0.38, -0.2, 0.56, -0.03, 0.28]);

/** For the distance. It is 1 tall. */
export const TREE: Picture = [TRUNK, blossom("#ff9cc4", 0, 0.62, 0.44, 6), blossom("#ffd0e0", -0.07, 0.76, 0.29, 5)];

// prettier-ignore
export const NEAR_TREE: Picture = [
  TRUNK,
  ...[[0.27, 0.58, 0.2], [-0.28, 0.6, 0.21], [0.1, 0.72, 0.24], [-0.08, 0.85, 0.2]].flatMap(([x, y, size]) => [
    blossom("#f888b8", x!, y!, size!, 9),
    blossom("#ffc8dc", x! - 0.03, y! + 0.05, 0.7 * size!, 7),
  ]),
];

export const SWALLOW = bird("#384878");

export function tulip(colour: string): Picture {
  return [
    line(STEM, 0.05, [0, 0, 0, 0.7]),
    ...[-1, 1].map((side) => polygon(STEM, [0, 0, 0.2 * side, 0.16, 0.3 * side, 0.5], side < 0 ? 1 : 0.4)),
    polygon(colour, [0, 0.62, 0.16, 0.72, 0.17, 1.02, 0.07, 0.92, 0, 1.06, -0.07, 0.92, -0.17, 1.02, -0.16, 0.72]),
  ];
}

const SAIL: Picture = [polygon(CREAM, [0, 0.2, 0, 1, 0.24, 1, 0.19, 0.25]), line(BARK, 0.05, [0, 0, 0, 1.03], 1)];

export const WINDMILL: Picture = [
  ...column(CREAM, [-0.2, 0.34, 0.8, 0.2]),
  ...column("#f0585c", [0.8, 0.26, 1.12, 0]),
  ...glowing(box(LAMP, -0.04, 0.12, 0.13, 0.22)),
  ...times(4, (i) => placed(styled(SAIL, { spin: -0.7 }), 0, 0.84, 0.78, 0.78, i / 4)).flat(),
];

export const BUNTING: Picture = rope(
  (i) => styled([polygon([PINK, YELLOW, BLUE, CREAM][i % 4]!, [-0.36, -0.06, 0.36, 0.06, 0.04, -0.8])], { glow: 0.3 }),
  0.9,
);

export const NEST: Picture = [
  ...island(SOIL, "#e0c0f0"),
  ...waterfall(0.42, 2),
  ...placed(NEAR_TREE, 0.4, 0, 1.15),
  ...placed(egg("#ffd890", CREAM), -0.3, 0, 0.95),
];
export const ORCHARD: Picture = [
  ...island(SOIL, "#e0c0f0"),
  ...placed(TREE, -0.4, 0, 0.9),
  ...placed(TREE, 0.35, 0, 1.1),
];

/** It leaps to the right. */
function hare(colour: string): Picture {
  return [
    ribbon(colour, [0.4, -0.1, 0.12, 0.85, -0.25, 0.08, 1.2, -0.55, 0.04]),
    ribbon(colour, [0.85, 0.55, 0.04, 0.62, 1, 0.12, 0.25, 1.4, 0]),
    oval(colour, -1, 0.18, 0.16),
    ribbon(colour, [-0.95, -0.1, 0.1, -0.6, 0, 0.36, 0.1, 0.12, 0.33, 0.7, 0.3, 0.2]),
    ribbon(colour, [-0.55, 0, 0.3, -0.95, -0.45, 0.12, -1.55, -0.72, 0.05]),
    ribbon(colour, [0.4, 0.05, 0.16, 0.95, -0.05, 0.08, 1.4, -0.2, 0.05]),
    ribbon(colour, [0.6, 0.42, 0.08, 0.9, 0.48, 0.24, 1.3, 0.36, 0.06]),
    ribbon(colour, [0.8, 0.6, 0.05, 0.4, 0.9, 0.13, -0.1, 1.08, 0]),
  ];
}

/** Of radius 1, in its halo, with a hare for its markings. */
export const HARE_MOON: Picture = [
  ...placed(halo("#98b8f0", 0), 0, 0, 1.7),
  ...glowing(
    arc("#fffbe8", 0.9, 0.1, 0, 1),
    oval("#fffbe8", 0, 0, 0.93),
    ...placed(hare("#c8c8e0"), 0.04, -0.12, 0.5, 0.5, 0.04),
    ...[
      [-0.5, 0.5, 0.12],
      [0.35, -0.62, 0.1],
      [-0.2, 0.74, 0.06],
    ].map(([x, y, size]) => oval("#e8e4e4", x!, y!, size!)),
  ),
];

export const STATION: Picture = station(
  [
    ...times(3, (i) => placed(column(LEAF, [0, 0.04, 0.3, 0.12, 0.55, 0]), 0, 0.55, 1, 1, 0.08 * (i - 1))).flat(),
    ...column(CARROT, [-1.1, 0, -0.2, 0.28, 0.45, 0.36, 0.62, 0.2]),
    ...glowing(oval(CREAM, -0.03, 0.2, 0.14)),
  ],
  "#ffa8d8",
);

const FIELDS = times(10, (i) => (i % 2 ? "#88d8b8" : "#60bcb0"));

/** A hill in the shape of an egg, with fields for its bands and a windmill on top. It is 2 tall, around the origin. */
// prettier-ignore
export const EGG_HILL: Picture = [
  ...placed(globe(FIELDS, 0.2), 0, 0, 0.62, 1),
  ribbon("#e0f0c0", times(25, (i) => [-(0.03 + 0.011 * i) * Math.sin(0.75 * i) - 0.004 * i, 0.99 - 0.03 * i - 0.0012 * i * i, 0.006 + 0.001 * i]).flat()),
  ...placed(WINDMILL, 0, 1.02, 0.2),
  ...[[-0.15, 0.94], [0.16, 0.93], [-0.27, 0.8], [0.13, 0.66], [-0.08, 0.42], [0.02, 0.38]].flatMap(([x, y]) => placed(TREE, x!, y!, 0.14)),
];
