import { grid, times } from "../../../src/scene/geometry";
import type { Point } from "../../../src/scene/scenery/painter";
import { halo } from "../../clouds";
import {
  ball,
  box,
  column,
  curved,
  globe,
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
import { BASKET, bird, LAMP } from "../../landmarks";

export const PINK = "#ff88b8";
export const BLUE = "#60b8ff";
export const YELLOW = "#ffe066";
export const CREAM = "#fffaf0";
export const LEAF = "#48b858";
export const CARROT = "#ff8428";
export const SOIL = "#8870a0";
const STEM = "#206848";
export const BARK = "#7c5058";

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
      globe([LILAC, LILAC, LILAC, YELLOW, CREAM, PINK, PINK, CREAM, "#78d8d0", LILAC, LILAC, LILAC], 0.16),
      0,
      -0.05,
      0.88,
      1.15,
    ),
    ...times(5, (i) => {
      const across = Math.sin(0.56 * (i - 2));
      const depth = Math.sqrt(1 - across ** 2);
      return oval(CREAM, 0.76 * across, 0.12 - 0.24 * depth, 0.075 * depth, 0.085, 0.8 - 0.5 * across);
    }),
  ],
];

/** Seen from above, with its head up. It is about 2 wide, and its wings beat. */
// prettier-ignore
export function butterfly(colour: string, edge: string): Picture {
  const fore = [[0.03, 0, 0.3, 0.62, 0.8, 0.95, 1.05, 0.72, 0.88, 0.2, 0.6, -0.04]];
  const hind = [[0.03, 0.04, 0.55, 0.02, 0.76, -0.3, 0.56, -0.72, 0.24, -0.62, 0.05, -0.2]];
  const wing = (outline: number[][]): Picture => [
    curved(edge, outline),
    ...graded(placed([curved(colour, outline)], 0, 0, 0.82), (x) => (x < 0.3 ? { colour: CREAM } : {})),
  ];
  const spots = [[0.92, 0.72], [0.89, 0.52], [0.77, 0.84], [0.66, -0.34], [0.54, -0.6]].map(([x, y]) => oval(CREAM, x!, y!, 0.04));
  const half = [...wing(hind), ...wing(fore), ...spots, ribbon(edge, [0.02, 0.3, 0.01, 0.08, 0.62, 0.01, 0.2, 0.82, 0.025])];
  return [
    ...[-1, 1].flatMap((side) => graded(placed(half, 0, 0, side), (x) => ({ light: side < 0 ? 1 : 0.6, swayX: 0.14 * x, tempo: 3 }))),
    { ...ribbon(edge, [0, -0.5, 0.01, 0, -0.15, 0.06, 0, 0.2, 0.07, 0, 0.36, 0.04], 0.2), swayX: 0, tempo: 3 },
  ];
}

export const SWALLOW = bird("#384878");

export function tulip(colour: string): Picture {
  return [
    line(STEM, 0.05, [0, 0, 0, 0.7]),
    ...[-1, 1].map((side) => polygon(STEM, [0, 0, 0.2 * side, 0.16, 0.3 * side, 0.5], side < 0 ? 1 : 0.4)),
    polygon(colour, [0, 0.62, 0.16, 0.72, 0.17, 1.02, 0.07, 0.92, 0, 1.06, -0.07, 0.92, -0.17, 1.02, -0.16, 0.72]),
  ];
}

/** The colour of each bed, and of the blooms that stand out of it. */
const BEDS = [
  ["#ffd858", "#fff4a8"],
  ["#88d078", "#fff8d8"],
  ["#fff0b8", "#ffb0c0"],
  ["#58b880", "#ffe880"],
] as const;

/** A point of a field: `near` runs from 0 at the horizon, and `bed` counts from the middle. */
function inField(bed: number, near: number): [x: number, y: number] {
  return [2.6 * (1 - near) ** 2 + 1.9 * bed * (0.24 + 0.9 * near), -6 * near];
}

/** Beds of flowers that run down from the horizon at y = 0, across any screen. */
export const TULIP_FIELD: Picture = times(64, (i) => {
  const [colour, bloom] = BEDS[i % BEDS.length]!;
  const rows = times(5, (row) =>
    [0, 1].map((across): Point => [
      ...inField(i - 32 + across, row / 4),
      { haze: 0.5 * (1 - row / 4) ** 2, light: 1 - 0.14 * across * row },
    ]),
  );
  const blooms = times(Math.abs(i - 31) < 10 ? 10 : 0, (each) => {
    const near = 0.17 + 0.5 * (each / 10) ** 1.3;
    const head = polygon(bloom, [0, 0, 0.5, 0.4, 0.5, 1.2, 0, 0.85, -0.5, 1.2, -0.5, 0.4]);
    return placed([head], ...inField(i - 31.85 + 0.56 * ((0.618 * each + 0.3 * i) % 1), near), 0.03 + 0.22 * near);
  });
  return styled([{ colour, points: rows.flat(), triangles: grid(5, 2) }, ...blooms.flat()], { glow: 0.6 });
}).flat();

/** A large one, with its petals. It is 1 tall. */
// prettier-ignore
export function nearTulip(colour: string, leaf: string): Picture {
  return [
    ribbon(leaf, [0, -0.3, 0.016, -0.02, 0.4, 0.013, 0.02, 0.76, 0.011], 0.5),
    ribbon(leaf, [0, -0.2, 0.02, -0.13, 0.2, 0.06, -0.27, 0.55, 0], 0.8),
    ribbon(leaf, [0, -0.2, 0.02, 0.13, 0.1, 0.06, 0.3, 0.4, 0], 0.3),
    ...placed([
      curved(colour, [[0, 0, -0.3, 0.55, 0, 1.08], [0.3, 0.55]], 0.1),
      curved(colour, [[0, 0, 0.36, 0.16, 0.45, 0.55, 0.38, 1], [0.02, 0.55]], 0.55),
      curved(colour, [[0.08, 0, -0.34, 0.13, -0.45, 0.55, -0.38, 1], [0.1, 0.5]]),
    ], 0.02, 0.74, 0.26, 0.26, -0.015),
  ];
}

const SAIL: Picture = [polygon(CREAM, [0, 0.2, 0, 1, 0.24, 1, 0.19, 0.25]), line(BARK, 0.035, [0, 0, 0, 1.03], 1)];

/** Its sails turn by `spin`. */
export function windmill(spin: number, colour: string = CREAM): Picture {
  return [
    ...column(colour, [-0.2, 0.34, 0.3, 0.27, 0.8, 0.2]),
    ...column("#f0585c", [0.8, 0.25, 0.92, 0.2, 1.02, 0.1, 1.08, 0]),
    ...glowing(box(LAMP, -0.05, 0.34, 0.07, 0.12)),
    ...column(BARK, [0.14, 0.29, 0.2, 0.38, 0.22, 0.38]),
    ...times(4, (i) => placed(styled(SAIL, { spin }), 0, 0.84, 0.72, 0.72, i / 4)).flat(),
    oval(BARK, 0, 0.84, 0.045),
  ];
}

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
    oval("#fff4cc", 0, 0, 1),
    ...placed(hare("#e8ccb0"), 0.04, -0.12, 0.5, 0.5, 0.04),
    ...[
      [-0.5, 0.5, 0.12],
      [0.35, -0.62, 0.1],
      [-0.2, 0.74, 0.06],
    ].map(([x, y, size]) => oval("#f4e0b8", x!, y!, size!)),
  ),
];

/** It sits and looks to the right. It is 1 tall. */
// prettier-ignore
export function rabbit(colour: string): Picture {
  return [
    ribbon(colour, [0.16, 0.6, 0.03, 0.14, 0.82, 0.055, 0.2, 1, 0], 0.6),
    oval(colour, -0.32, 0.12, 0.085),
    curved(colour, [[-0.24, 0, -0.3, 0.2, -0.16, 0.4, 0.04, 0.47], [0.06, 0.6, 0.2, 0.66, 0.36, 0.52, 0.22, 0.41], [0.22, 0.25, 0.18, 0.08], [0.26, 0]], 0.9),
    ribbon(colour, [0.13, 0.6, 0.03, 0.01, 0.8, 0.06, -0.07, 0.96, 0]),
    curved(colour, [[-0.22, 0, -0.24, 0.16, -0.08, 0.25, 0.05, 0.1], [0.12, 0]], 0.5),
    ribbon(PINK, [0.1, 0.66, 0, 0.02, 0.79, 0.025, -0.04, 0.9, 0]),
    oval(BARK, 0.23, 0.56, 0.02),
  ];
}

export function umbrella(colour: string): Picture {
  return [
    line(BARK, 0.035, [0, 0.6, 0, -0.75, -0.1, -0.82, -0.18, -0.72]),
    ...striped([colour, CREAM], 5, [0, 0.72, 0.22, 0.62, 0.4, 0.4, 0.5, 0]),
  ];
}
