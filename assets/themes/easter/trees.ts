import { clamp } from "../../../src/physics/scalar";
import { times, TURN } from "../../../src/scene/geometry";
import { billow } from "../../../src/scene/scenery/cloud";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import { line, placed, polygon, ribbon, styled, tube, type Picture } from "../../cutouts";
import { BARK, BLUE, CREAM, egg, PINK, YELLOW } from "./pictures";

/** From deep shade to full sun. */
type Foliage = readonly string[];
const CHERRY: Foliage = ["#b858b0", "#dc74bc", "#f898c8", "#ffc0d8", "#ffe4ec", "#fff6f4"];

/** A round mass of billows, whose tones run from `tone` below to two steps lighter at its upper left. */
function clump(foliage: Foliage, tone: number, x: number, y: number, half: number, billows: number): Cutout {
  const corner = (i: number): [number, number] => {
    const angle = (TURN * (i + 0.27 * Math.sin(2.4 * (i % billows) + 3 * x))) / billows + y;
    const up = Math.cos(angle);
    return [half * Math.sin(angle), half * up * (up > 0 ? 0.68 : 0.42)];
  };
  const outline = times(billows, (i) => billow(corner(i), corner(i + 1)).slice(1)).flat();
  const points = [[0, 0] as const, ...outline].map(([across, up]): Point => {
    const lit = clamp(0.8 + (1.5 * up - 0.35 * across) / half, 0, 2);
    return [x + across, y + up, { colour: foliage[tone + Math.round(lit)] }];
  });
  return { glow: 0.45, points, triangles: outline.flatMap((_, i) => [0, i + 1, ((i + 1) % outline.length) + 1]) };
}

/** Clumps as x, y, half width, tone, x, …, from the farthest. */
function crown(foliage: Foliage, billows: number, numbers: readonly number[]): Picture {
  return times(numbers.length / 4, (i) => {
    const [x, y, half, tone] = numbers.slice(4 * i) as [number, number, number, number];
    return clump(foliage, tone, x, y, half, billows);
  });
}

/** For the distance. It is 1 tall. */
export const TREE: Picture = [
  polygon(BARK, [-0.05, -0.1, 0.05, -0.1, 0.02, 0.4, -0.02, 0.4]),
  ...crown(CHERRY, 5, [0.08, 0.46, 0.36, 1, -0.06, 0.64, 0.28, 2]),
];

/** Trees in one colour, for a far hillside. */
export function copse(colour: string): Picture {
  return [
    [-0.3, 1.1, 0.45],
    [0, 1, 1],
    [0.26, 0.8, 0.68],
  ].flatMap(([x, width, height]) =>
    placed(
      [polygon(colour, [-0.08, -0.1, -0.14, 0.3, -0.09, 0.75, 0, 1, 0.09, 0.75, 0.14, 0.3, 0.08, -0.1], 0.4)],
      x!,
      0,
      width,
      height,
    ),
  );
}

/** It is 1 tall. */
// prettier-ignore
export function nearTree(foliage: Foliage, bark: string): Picture {
  return placed([
    ...crown(foliage, 9, [0.9, 2.9, 0.8, 0, -0.5, 3.1, 0.9, 0]),
    ribbon(bark, [0, -0.3, 0.3, -0.1, 0.4, 0.16, -0.1, 1.3, 0.12, 0.15, 2.2, 0.08, 0, 3.2, 0.04], 0.4),
    ribbon(bark, [-0.1, 1.1, 0.09, -0.65, 1.7, 0.06, -1.05, 2.4, 0.03], 0.4),
    ribbon(bark, [-0.03, 1.5, 0.08, 0.65, 1.8, 0.05, 1.1, 2.2, 0.03], 0.4),
    ...crown(foliage, 9, [0.1, 3.4, 0.85, 2, 1.2, 2.3, 0.6, 1, -1.05, 2.5, 0.72, 2]),
  ], 0, 0, 0.25);
}

/** An egg on a string that hangs from the origin. */
function ornament(x: number, y: number, drop: number, index: number): Picture {
  const shell = placed(egg([BLUE, YELLOW, PINK][index % 3]!, CREAM), 0, -drop - 0.52, 0.55);
  return placed(styled([line(BARK, 0.018, [0, 0, 0, -drop]), ...shell], { glow: 0.4 }), x, y);
}

const TRUNK = "#a070a8";

/** A cherry tree as tall as a mountain, hung with eggs. Its top is at the origin. */
// prettier-ignore
export const GREAT_TREE: Picture = [
  ...crown(CHERRY, 11, [-1.5, -2.1, 1.25, 0, 0.5, -1.9, 1.4, 0, 2.3, -2.2, 1.1, 0]),
  ...[[-2.9, -3, 0.5], [-2.2, -3, 1], [-1.4, -2.6, 0.55], [1.9, -3, 0.8], [2.8, -3, 0.4]].flatMap(([x, y, drop], i) => ornament(x!, y!, drop!, i)),
  ...tube(TRUNK, [0.1, -5.4, 0.3, -0.5, -4.2, 0.2, -1.3, -3.6, 0.13, -2.4, -2.8, 0.06]),
  ...tube(TRUNK, [0.2, -4.9, 0.28, 0.9, -3.8, 0.17, 2.3, -2.8, 0.07]),
  ribbon(TRUNK, [0.2, -3.6, 0.14, -0.4, -2.8, 0.09, -1.1, -1.8, 0.05], 0.7),
  ...tube(TRUNK, [0.1, -14, 1.7, -0.25, -10.5, 0.8, -0.45, -7.8, 0.52, 0.1, -5.4, 0.42, 0.25, -3.6, 0.24, 0.6, -1.6, 0.1]),
  ribbon(TRUNK, [-0.7, -10.6, 0, -0.7, -8.6, 0.05, -0.35, -6.8, 0], 0.4),
  ribbon(TRUNK, [-0.4, -7.6, 0, -0.12, -6.1, 0.04, 0.08, -4.7, 0], 0.4),
  ...crown(CHERRY, 11, [1.3, -1.1, 1.15, 1, -0.2, -0.85, 1.25, 3, 2.7, -2.6, 0.95, 1, -1.7, -1.6, 1, 3, -2.5, -2.6, 0.85, 2, 0.7, -1.9, 0.65, 2]),
];
