import { grid, times } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import { beams, halo } from "../../clouds";
import {
  arc,
  box,
  column,
  globe,
  glowing,
  graded,
  oval,
  placed,
  polygon,
  ribbon,
  styled,
  type Picture,
} from "../../cutouts";
import { onWorld } from "../../planets";
import { BLUE, CARROT, CREAM, egg, LEAF, PINK, rabbit, YELLOW } from "./pictures";

const CARROT_ROCKET: Picture = [
  ...[-1, 1].map((side) =>
    ribbon(LEAF, [0, 0.5, 0.08, 0.3 * side, 0.3, 0.11, 0.45 * side, -0.05, 0], side < 0 ? 1 : 0.3),
  ),
  ...column(CARROT, [0.16, 0.1, 0.22, 0.22, 0.36, 0.29, 0.6, 0.29, 0.95, 0.22, 1.3, 0.11, 1.5, 0.04, 1.55, 0]),
  ...[0.45, 1, 1.2].map((y) => box("#d85818", -0.2 + 0.1 * y, y, 0.16, 0.02)),
  oval(CREAM, -0.02, 0.72, 0.19),
  ...glowing(oval("#3878d8", -0.02, 0.72, 0.155), ...placed(rabbit(CREAM), -0.04, 0.6, 0.25)),
];

/** It stands in a scorched hollow. */
export const LANDED_CARROT: Picture = [oval("#202868", 0.2, 0.02, 0.75, 0.11), ...CARROT_ROCKET];

/** A rabbit in a helmet, over its shadow. */
export const MOON_RABBIT: Picture = [
  oval("#202868", -0.2, -0.01, 0.6, 0.07),
  ...styled([oval("#88c8ff", 0.1, 0.72, 0.36), { ...arc(CREAM, 0.35, 0.025, 0, 1), x: 0.1, y: 0.72 }], {
    haze: 0.3,
    glow: 0.6,
  }),
  ...styled(rabbit(CREAM), { glow: 0.3 }),
];

/** A flame under the origin, and a trail that comes from far below. */
const EXHAUST: Picture = glowing(
  ...graded(
    ["#ff88c0", "#fff0a0", "#70f0e0"].map((colour, i) =>
      ribbon(colour, [0.9, -5, 0.5, 0.25, -2.6, 0.33, 0, -0.3, 0.12], 1, i / 1.5 - 1, (i + 1) / 1.5 - 1),
    ),
    (_, y) => ({ haze: -y / 5 }),
  ),
  ribbon("#ffa030", [0, -1, 0, 0, -0.25, 0.17, 0, 0.1, 0.1]),
  ribbon("#fff6c0", [0, -0.6, 0, 0, -0.15, 0.1, 0, 0.1, 0.06]),
);

export const FLYING_CARROT: Picture = placed([...placed(EXHAUST, 0, 0.1, 0.8), ...CARROT_ROCKET], 0, 0, 1, 1, -0.11);

/** A large one, of about radius 1. */
function greatEgg(shell: string, band: string): Picture {
  return placed(globe([shell, shell, CREAM, band, band, CREAM, shell, shell], 0.16), 0, 0, 0.78, 1);
}

const TEETH = 5;

/** Half a shell of radius 1 that is open at the top, where it has cracked. */
function halfShell(colour: string, band: string, depth: number): Picture {
  const crack = (i: number): number => (i % 2 ? 0.22 : -0.02) + 0.05 * Math.sin(2.6 * i);
  const rows = (tone: string, drops: readonly number[]): Cutout => ({
    colour: tone,
    glow: 0.6,
    points: drops.flatMap((drop) =>
      times(2 * TEETH + 1, (i): Point => {
        const [across, round] = [-Math.cos((Math.PI * i) / (2 * TEETH)), Math.sin((Math.PI * i) / (2 * TEETH))];
        const y = -depth * Math.sin(drop) - 0.12 * round * Math.cos(drop) + (drop ? 0 : crack(i) * round ** 0.5);
        return [across * Math.cos(drop), y, { light: 0.75 - 0.35 * across - 0.35 * drop }];
      }),
    ),
    triangles: grid(drops.length, 2 * TEETH + 1),
  });
  return [
    rows(colour, [0, 0.2]),
    rows(CREAM, [0.2, 0.26]),
    rows(band, [0.26, 0.4, 0.52]),
    rows(CREAM, [0.52, 0.58]),
    rows(colour, [0.58, 0.8, 1.05, 1.3, 1.57]),
  ];
}

const SHARD: Picture = [{ ...polygon("#d8c0ff", [-1, 0, -0.5, 0.7, 0, 0.3, 0.5, 0.8, 1, -0.1, 0, -0.45]), glow: 0.7 }];

/** A sun rises from an eggshell of radius 1, whose top has burst. */
// prettier-ignore
export const HATCHING_SUN: Picture = [
  ...glowing(oval("#ffe088", 0, 0.38, 0.88), oval("#fffbe0", 0, 0.38, 0.8)),
  ...placed(halfShell("#8868e0", PINK, 1.15), 0, 0, 0.95, 1, -0.02),
  ...[[1.25, 0.6, 0.17], [-0.95, 1.3, 0.15], [0.85, 1.35, 0.11]].flatMap(([x, y, size]) => placed(SHARD, x!, y!, size, size, -0.15 * x!)),
];

/** The light that spills from `HATCHING_SUN`. */
export const SUNBURST: Picture = placed(
  [
    ...placed(halo("#f070b8", -0.3), 0, 0, 1.9),
    ...beams(
      "#ffa8b8",
      3.3,
      -0.1,
      times(9, (i) => [0.46 * i - 0.55, i % 2 ? 0.13 : 0.24] as const),
    ),
  ],
  0,
  0.38,
);

/** Eggs in orbit, which are larger and clearer as they come nearer from the left. */
export const EGG_BELT: Picture = times(9, (i) => {
  const [near, shell, band] = [i / 8, [PINK, BLUE, "#b090f0"][i % 3]!, ["#88f0d0", PINK][i % 2]!];
  const picture = i < 6 ? placed(egg(shell, band), 0, -1, 2) : greatEgg(shell, band);
  const [x, y] = [-2.8 + 2.9 * near + 1.4 * near ** 2, -0.5 - 2.4 * near ** 3 + 0.75 * near * Math.sin(2.4 * i + 2.8)];
  return placed(
    styled(picture, { haze: 0.5 * (1 - near), glow: 0.45 }),
    x,
    y,
    0.1 + 0.2 * near + 0.5 * near ** 4,
    undefined,
    0.1 * Math.sin(2 * i + 1),
  );
}).flat();

/** A painted band right round a map. Its edges zigzag by `wave`. */
function belt(colour: string, y: number, half: number, wave: number): Picture[number] {
  const points = times(55, (i) => [-half, half].map((up): Point => [0.5 * i - 13.5, y + up + (i % 2 ? wave : -wave)]));
  return { colour, points: points.flat(), triangles: grid(55, 2) };
}

const DAISY: Picture = [
  ...times(6, (i) => placed([oval(CREAM, 0, 0.2, 0.1, 0.14)], 0, 0, 3, 3, i / 6)).flat(),
  oval(YELLOW, 0, 0, 0.3),
];

/** The world, painted as an egg. */
export const PAINTED_WORLD: Picture = onWorld(
  styled(
    [
      belt(YELLOW, 4.2, 0.14, 0),
      belt("#ff98c8", 2.9, 0.3, 0.22),
      belt(CREAM, -0.2, 1.2, 0),
      belt("#a088f0", -0.2, 1.02, 0),
      ...times(13, (i) => placed(DAISY, 1.7 * (i - 6) + 0.4, -0.2, 0.6, 0.7)).flat(),
      belt(CREAM, -2.6, 0.2, 0.22),
    ],
    { glow: 0.2 },
  ),
);
