import { grid, times } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import {
  box,
  column,
  curved,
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
import { bird } from "../../landmarks";

export const GOLD = "#ffcb3d";
export const LAPIS = "#2468e8";
export const TURQUOISE = "#2fdcc8";
export const RED = "#e8402e";
const STONE = "#e8a060";
export const INK = "#6a3040";

/** In courses of two tones, with a gilded tip, and with its foot in haze. */
export function pyramid(courses: number, footHaze: number, tones: readonly string[] = ["#fcb470", "#f8ac68"]): Picture {
  const course = (i: number): number => (0.86 * i) / courses;
  const slice = (colour: string, from: number, to: number): Cutout[] =>
    column(colour, [from, 0.72 * (1 - from), to, 0.72 * (1 - to)], -0.3);
  const stone = times(courses, (i) => slice(tones[i % 2]!, course(i), course(i + 1))).flat();
  return [
    ...graded(stone, (_, y) => ({ haze: 0.06 + footHaze * (1 - y) ** 1.5 })),
    ...styled(slice(GOLD, 0.86, 1), { glow: 0.6, haze: 0 }),
  ];
}

/** It is about 1.2 tall. A near one has more leaflets to a frond. */
export function palm(leaflets: number, leaf: string = "#2f9460", bark: string = INK): Picture {
  const fronds = [-0.45, 3.55, 0.2, 2.9, 0.9, 2.15].map((angle, i): Cutout => {
    const rib = (along: number, out: number): number[] => {
      const [dx, dy] = [0.5 * Math.cos(angle), 0.46 * Math.sin(angle) - 0.5 * along];
      const reach = (out * Math.sign(dx) * Math.sin(Math.PI * along ** 0.8)) / Math.hypot(dx, dy);
      return [0.14 + dx * along + reach * dy, 1 + (dy + 0.25 * along) * along - reach * dx];
    };
    const upper = times(leaflets + 1, (k) => rib(k / leaflets, -0.02));
    const lower = times(leaflets - 1, (k) => [...rib((k + 1) / leaflets, 0.065), ...rib((k + 1.7) / leaflets, 0.1)]);
    return polygon(
      leaf,
      [...upper, ...lower.toReversed().map((pair) => [...pair.slice(2), ...pair.slice(0, 2)])].flat(),
      i > 3 ? 1 : 0.5,
    );
  });
  return [ribbon(bark, [0, 0, 0.045, 0.03, 0.5, 0.03, 0.14, 1, 0.022], 0.6), ...fronds];
}

export const PALM = palm(3);
export const FALCON = bird("#4a2030");

export const OBELISK: Picture = [
  ...column("#f5c080", [0, 0.16, 1, 0.11]),
  ...column(GOLD, [1, 0.11, 1.18, 0]),
  ...times(5, (i) => box(INK, -0.03, 0.22 + 0.14 * i, i % 2 ? 0.1 : 0.04, i % 2 ? 0.04 : 0.08)),
  ...column(STONE, [-0.02, 0.24, 0.1, 0.22]),
];

export const FELUCCA: Picture = [
  polygon("#fff4dc", [-0.5, 0.2, 0.42, 1.25, 0.3, 0.2]),
  polygon(INK, [0, 0.12, -0.62, 0.2, -0.38, 0, 0.36, 0, 0.56, 0.18]),
];

export const CAMEL: Picture = [
  oval(INK, 0, 0.56, 0.3, 0.14),
  oval(INK, -0.03, 0.68, 0.15),
  line(INK, 0.1, [0.2, 0.55, 0.41, 0.58, 0.47, 0.87, 0.64, 0.85], 1),
  ...[
    [-0.22, -0.1],
    [-0.17, 0.06],
    [0.14, -0.06],
    [0.19, 0.1],
  ].map(([x, stride]) => line(INK, 0.06, [x!, 0.55, x! + stride!, -0.1], 1)),
];

/** From the shoulder to the tip. */
const WING = [0.1, 0.2, 0.5, 0.5, 0.95, 0.62, 1.5, 0.5];

/** A falcon on the wing, seen from below, dark against the sky, with the sun on its wings' edges. It is 3.4 wide. */
// prettier-ignore
export const GREAT_FALCON: Picture = [
  ...[-1, 1].flatMap((side) =>
    placed(
      [
        ...["#202868", "#384080"].flatMap((colour, row) =>
          times(10, (i) => {
            const feather = [polygon(colour, [0.01, 0, -0.07, 0, -0.08, 0.84, 0.01, 1]), polygon(colour, [0.01, 0, 0.07, 0, 0.08, 0.84, 0.01, 1], 0.2)];
            const [x, y] = [0.14 + 0.09 * i, 0.18 + 0.4 * Math.sin(0.17 * i)];
            return placed(feather, x, y, 1, (0.58 + 0.028 * i) * (1 - 0.45 * row), -0.5 + 0.008 * i + 0.0019 * i * i);
          }).flat(),
        ),
        curved("#384080", [WING, [0.95, 0.5, 0.5, 0.33, 0.1, -0.05]]),
        ribbon(GOLD, [0.14, 0.24, 0, 0.5, 0.5, 0.03, 0.95, 0.62, 0.03, 1.5, 0.5, 0]),
        ...times(3, (i) => placed(column("#202868", [0, 0.05, 0.55, 0.075, 0.68, 0], 0.2), 0.02, -0.25, 1, 1, -0.49 + 0.024 * i)).flat(),
      ],
      0, 0, side,
    ),
  ),
  ...column("#384080", [-0.5, 0, -0.25, 0.13, 0.05, 0.2, 0.4, 0.14]),
  curved(GOLD, [[0.12, 0.6, 0.28, 0.57, 0.31, 0.42], [0.24, 0.48], [0.12, 0.46]]),
  oval("#384080", 0.02, 0.5, 0.17),
  oval(GOLD, 0.08, 0.54, 0.03),
];

/** The boat in which the sun crosses the sky. */
const HULL = [
  -1.45, 0.3, 0.03, -1.2, -0.25, 0.09, -0.5, -0.52, 0.16, 0.5, -0.52, 0.16, 1.2, -0.25, 0.09, 1.45, 0.3, 0.03,
];
export const BARQUE: Picture = [
  line(INK, 0.04, [0, -0.4, 0, 1.75]),
  ...[-1, 1].map((side) => line(INK, 0.012, [0, 1.7, 1.3 * side, -0.05])),
  ...striped(["#fff4dc", "#ffe0b0"], 9, [0.05, 0.72, 0.3, 0.84, 0.75, 0.9, 1.2, 0.84, 1.5, 0.7]),
  ...[0.05, 1.5].map((y) => ribbon(INK, [-0.95, y + 0.08, 0.01, 0, y, 0.025, 0.95, y + 0.08, 0.01])),
  ...[-1, 1].map((side) => ribbon("#2898b8", [0.1 * side, 0.76, 0.13, 0.42 * side, 0.82, 0.1, 0.76 * side, 0.96, 0])),
  ...glowing(oval(RED, 0, 0.8, 0.22)),
  polygon(RED, [0, 1.75, 0.45, 1.82, 0, 1.9]),
  ribbon(LAPIS, HULL, 1, -1, -0.45),
  ribbon(GOLD, HULL, 1, -0.45, 0.8),
  ribbon("#d88830", HULL, 0.7, 0.8, 1.9),
  ...times(6, (i) =>
    ribbon(INK, [-0.65 + 0.25 * i, -0.45, 0.012, -0.8 + 0.25 * i, -0.85, 0.012, -0.9 + 0.25 * i, -1.1, 0.04]),
  ),
  ...[-1.45, 1.45].flatMap((x) => placed(column(TURQUOISE, [0, 0.04, 0.12, 0.06, 0.28, 0.17]), x, 0.28)),
];

// Its right half, from the head round the wing to the tail, as x, y, x, y, ….
const FALCON_STARS = [
  0, 0.62, 0.2, 0.25, 0.8, 0.62, 1.7, 0.85, 1.35, 0.25, 0.85, -0.08, 0.2, -0.2, 0.34, -0.85, 0, -0.72,
];

/** A constellation. */
export const FALCON_SPIRIT: Picture = glowing(
  ...[-1, 1].flatMap((side) =>
    placed(
      [
        ...graded([polygon("#50a8e0", [0, 0.1, ...FALCON_STARS])], (x) => ({ haze: 0.3 + 0.33 * x })),
        { ...line("#c8e8ff", 0.022, FALCON_STARS), haze: 0.15 },
        ...times(9, (i) => oval("#fff0bc", FALCON_STARS[2 * i]!, FALCON_STARS[2 * i + 1]!, i % 3 ? 0.04 : 0.065)),
      ],
      0,
      0,
      side,
    ),
  ),
);

export const REEDS: Picture = [-0.3, 0.28, -0.1, 0.1].flatMap((lean, i) => [
  line("#186050", 0.03, [0.3 * lean, -0.3, 0.5 * lean, 0.4, lean, 0.7 + 0.12 * i], 1),
  ...placed(column("#38a868", [0, 0.02, 0.13, 0.08, 0.22, 0.17, 0.26, 0]), lean, 0.68 + 0.12 * i, 1, 1, -0.2 * lean),
]);

export const WATER_LILY: Picture = [
  oval("#38a868", 0, 0, 0.62, 0.15, 0.7),
  ...[-2, 2, -1, 1, 0].flatMap((i) => placed(column("#ffc0d8", [0, 0, 0.2, 0.09, 0.45, 0], 0), 0, 0, 1, 1, 0.085 * i)),
];

/** It lies on its back, as it does near the tropics. */
export const CRESCENT: Picture = glowing(
  ...placed(
    [
      {
        colour: "#fff0bc",
        triangles: grid(23, 2),
        points: times(46, (i) => [
          -Math.cos((Math.PI * (i >> 1)) / 22),
          -(i % 2 ? 1 : 0.48) * Math.sin((Math.PI * (i >> 1)) / 22),
        ]),
      },
    ],
    0,
    0,
    1,
    1,
    -0.1,
  ),
);
