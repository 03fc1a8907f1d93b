import { grid, times, TURN } from "../../../src/scene/geometry";
import { smoothstep } from "../../../src/scene/easing";
import type { Point } from "../../../src/scene/scenery/painter";
import {
  arc,
  box,
  column,
  dome,
  glowing,
  graded,
  line,
  oval,
  placed,
  polygon,
  ribbon,
  striped,
  styled,
  tube,
  type Picture,
} from "../../cutouts";
import { island, LAMP } from "../../landmarks";
import { onWorld } from "../../planets";
import { BLUE, CARROT, CREAM, egg, LEAF, PINK, SOIL, TREE, windmill, YELLOW } from "./pictures";

/** Its cap is on a stem of this height, and leans by so much. */
// prettier-ignore
export function mushroom(colour: string, lean: number, half: number, height: number): Picture {
  const spots = [[-0.68, 0.2, 0.08], [-0.36, 0.46, 0.11], [-0.12, 0.17, 0.07], [0.08, 0.58, 0.08], [0.3, 0.26, 0.1], [0.68, 0.2, 0.06]];
  const cap = [
    ...styled(striped(["#c8fff0", "#80e0d8"], 17, [-0.26, 0.12, -0.2, 0.55, -0.1, 0.85, 0, 0.98]), { glow: 0.9 }),
    ...placed(dome(colour, 10), 0, 0, 1, 0.72),
    ...spots.flatMap(([x, y, size]) => placed([oval("#ffe8f8", 0, 0, 0.3, 0.22, x! < 0.4 ? 1 : 0.5)], x!, y!, size! / 0.3, size! / 0.3, -0.12 * x!)),
  ];
  const stem = [0, 0, 0.36 * half, -0.3 * lean, 0.35 * height, 0.2 * half, 0.3 * lean, 0.72 * height, 0.15 * half, lean, height, 0.14 * half];
  const collar = placed(dome("#f8e8ff", 3), 0.55 * lean, 0.8 * height, 0.26 * half, 0.16 * half);
  return [...tube("#e8d8f8", stem), ...collar, ...placed(cap, lean, height, half, half, (-0.25 * lean) / height)];
}

/** The same from far away. */
export function smallMushroom(colour: string): Picture {
  return [line("#e8d8f8", 0.46, [0, 0, -0.08, 1.5, 0.2, 3.1], 0.8), ...placed(dome(colour), 0.2, 3, 1, 0.8, -0.014)];
}

export const DUSK = "#8058a8";
const CANVAS = "#ffe0e0";

export function tent(colour: string): Picture {
  return [
    ...striped([colour, CANVAS], 5, [0, 0.55, 0.6, 0.5]),
    ...striped([CANVAS, colour], 5, [0.6, 0.64, 0.85, 0.24, 1.25, 0]),
    polygon(YELLOW, [0, 1.22, 0.28, 1.32, 0, 1.42]),
    ...glowing(polygon(LAMP, [-0.14, 0, 0.14, 0, 0, 0.5])),
  ];
}

const SEATS = times(16, (i) => [Math.cos((TURN * i) / 16), Math.sin((TURN * i) / 16)] as const);
const WHEEL: Picture = [
  ...[1, 0.86, 0.4].map((radius) => arc(DUSK, radius - 0.015, 0.03, 0, 1)),
  ...styled(
    [
      ...SEATS.slice(0, 8).map(([x, y]) => line(DUSK, 0.012, [x, y, -x, -y])),
      ...SEATS.flatMap(([x, y], i) =>
        placed([oval(DUSK, 0, 0, 0.3), { ...oval([PINK, YELLOW][i % 2]!, 0, 0, 0.21), glow: 0.8 }], x, y, 0.28),
      ),
      ...glowing(
        ...SEATS.map(([x, y]) =>
          polygon(LAMP, [
            0.62 * x,
            0.62 * y,
            0.65 * x - 0.02 * y,
            0.65 * y + 0.02 * x,
            0.68 * x,
            0.68 * y,
            0.65 * x + 0.02 * y,
            0.65 * y - 0.02 * x,
          ]),
        ),
      ),
    ],
    { spin: 0.08 },
  ),
];

/** Its hub is 7.4 up. */
export const BIG_WHEEL: Picture = [
  ...placed(WHEEL, 0, 7.4, 3.1),
  ...[-1, 1].map((side) => line(DUSK, 0.16, [1.8 * side, -1.5, 0.75 * side, 3.7, 0, 7.4], 0.3)),
  ...[1.6, 3.2].map((y) => box(DUSK, 0, y, 3 - 0.4 * y, 0.08, 0.3)),
  oval(DUSK, 0, 7.4, 0.36),
  ...glowing(oval(LAMP, 0, 7.4, 0.2)),
];

export function eggHouse(shell: string): Picture {
  return [
    ...placed(egg(shell, CREAM), 0, -0.08),
    ...glowing(...placed(dome(LAMP), -0.04, 0, 0.11, 0.28), oval(LAMP, -0.04, 0.55, 0.08)),
  ];
}

/** A height with a round top, 1 tall. */
const KNOLL: Picture = column(
  "#70c8b8",
  times(11, (i) => [1 - smoothstep(0, 1, 1 - i / 10) ** 1.5, 1 - i / 10]).flat(),
  0.3,
);

export const CARROT_ROCKET: Picture = [
  ...[-1, 1].map((side) =>
    ribbon(LEAF, [0, 0.5, 0.08, 0.3 * side, 0.3, 0.11, 0.45 * side, -0.05, 0], side < 0 ? 1 : 0.3),
  ),
  ...column(CARROT, [0.16, 0.1, 0.22, 0.22, 0.36, 0.29, 0.6, 0.29, 0.95, 0.22, 1.3, 0.11, 1.5, 0.04, 1.55, 0]),
  ...[0.45, 1, 1.2].map((y) => box("#d85818", -0.2 + 0.1 * y, y, 0.16, 0.02)),
  ...glowing(oval(CREAM, -0.02, 0.75, 0.13), oval(BLUE, -0.02, 0.75, 0.09)),
];

export const PEAK: Picture = [...placed(KNOLL, 0, 0, 0.85, 0.75), ...placed(TREE, 0, 0.72, 0.36)];

/** Its sails race. */
export const MILL_IN_STORM: Picture = [
  ...placed(
    windmill(-1.4, true).map((shape) => ({ ...shape, haze: shape.glow ? 0 : 0.4 })),
    0,
    5.6,
    3.1,
  ),
  ...styled(placed(KNOLL, 0, 0, 4.6, 5.9), { colour: "#48a088" }),
];

export const HAMLET: Picture = [
  ...island(SOIL, "#70c8a0"),
  ...placed(TREE, -0.68, 0, 0.75),
  ...placed(eggHouse("#d0a8e8"), -0.05, 0.03, 1),
  ...placed(eggHouse(BLUE), 0.58, 0.03, 0.7),
];

/** A bellflower whose bell is a lamp, 1 tall. It bends to the right. */
export const LAMP_FLOWER: Picture = [
  ribbon("#78c0c8", [0, 0, 0.025, -0.03, 0.6, 0.018, 0.12, 0.98, 0.012, 0.32, 0.92, 0.008]),
  ...[-1, 1].map((side) => ribbon("#78c0c8", [0, 0, 0.01, 0.12 * side, 0.25, 0.05, 0.3 * side, 0.42, 0])),
  ...glowing(oval("#fff8d0", 0.33, 0.7, 0.05)),
  ...styled(placed(column("#ffd890", [0.7, 0.13, 0.76, 0.085, 0.87, 0.07, 0.93, 0]), 0.33, 0), { glow: 0.85 }),
];

/** A painted band right round a map. Its edges zigzag by `wave`. */
function belt(colour: string, y: number, half: number, wave: number): Picture[number] {
  const points = times(55, (i) => [-half, half].map((up): Point => [0.5 * i - 13.5, y + up + (i % 2 ? wave : -wave)]));
  return { colour, points: points.flat(), triangles: grid(55, 2) };
}

/** The world, painted as an egg. */
export const PAINTED_WORLD: Picture = onWorld(
  styled(
    [
      belt("#d8fff0", 2.6, 0.16, 0.18),
      belt(CREAM, -0.2, 1.2, 0),
      belt("#a088f0", -0.2, 1.02, 0),
      ...times(13, (i) => oval("#ffe070", 1.7 * (i - 6) + 0.4, -0.2, 0.36, 0.42)),
      belt(CREAM, -2.6, 0.2, 0.22),
    ],
    { glow: 0.55 },
  ),
);

/** It heads down to the left. */
export const COMET: Picture = glowing(
  ...graded(
    [
      ribbon("#a0e8ff", [0, 0, 0.1, 1, 0.5, 0.24, 2.6, 1.7, 0.4]),
      ribbon("#ffffff", [0, 0, 0.08, 1, 0.5, 0.07, 2.2, 1.38, 0]),
    ],
    (x) => ({ haze: Math.min(1, x / 2.3) }),
  ),
  oval("#ffffff", 0, 0, 0.13),
);

export const GRASS: Picture = [-0.4, -0.1, 0.3].map((lean, i) =>
  polygon("#302070", [
    0.2 * lean - 0.05,
    0,
    0.2 * lean + 0.05,
    0,
    0.45 * lean + 0.03,
    0.5,
    lean,
    i % 2 ? 1 : 0.75,
    0.45 * lean - 0.03,
    0.5,
  ]),
);
