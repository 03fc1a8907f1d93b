import { times } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import {
  arc,
  box,
  column,
  glowing,
  line,
  oval,
  placed,
  polygon,
  ribbon,
  striped,
  styled,
  type Picture,
} from "../../cutouts";
import { island, LAMP, rope, waterfall } from "../../landmarks";
import { station } from "../../planets";

export const GOLD = "#ffcb3d";
export const LAPIS = "#2468e8";
export const TURQUOISE = "#2fdcc8";
export const RED = "#e8402e";
const STONE = "#e8a060";
export const INK = "#6a3040";
export const ROCK = "#b86848";
export const SANDSTONE = "#f0c080";

/** In courses of two tones, with a gilded tip, and with its foot in haze. */
export function pyramid(courses: number, footHaze: number): Picture {
  const course = (i: number): number => (0.86 * i) / courses;
  const slice = (colour: string, from: number, to: number): Cutout[] =>
    column(colour, [from, 0.72 * (1 - from), to, 0.72 * (1 - to)], 0.2);
  const stone = times(courses, (i) => slice(i % 2 ? "#f09c54" : "#f8a85c", course(i), course(i + 1))).flat();
  return [
    ...stone.map((face) => ({
      ...face,
      points: face.points.map(([x, y]): Point => [x, y, { haze: 0.06 + footHaze * (1 - y) ** 1.5 }]),
    })),
    ...styled(slice(GOLD, 0.86, 1), { glow: 0.6, haze: 0 }),
  ];
}

export const PALM: Picture = [
  line(INK, 0.07, [0, 0, 0.04, 0.55, 0.14, 1]),
  ...[-0.55, 3.65, 0.05, 3.05, 0.65, 2.45, 1.45].map((angle, i) => {
    const [dx, dy] = [0.46 * Math.cos(angle), 0.36 * Math.sin(angle)];
    const at = (along: number, lift: number): number[] => [
      0.14 + dx * along - dy * lift * Math.sign(dx),
      1 + dy * along + Math.abs(dx) * lift,
    ];
    return polygon("#2f9460", [...at(0.5, 0.04), ...at(0, -0.04), ...at(0.45, 0.2), ...at(1, -0.16)], i > 3 ? 1 : 0.4);
  }),
];

export const OBELISK: Picture = [
  ...column("#f5c080", [0, 0.11, 1, 0.07]),
  ...column(GOLD, [1, 0.07, 1.14, 0]),
  ...times(5, (i) => box(INK, -0.03, 0.22 + 0.14 * i, i % 2 ? 0.05 : 0.025, i % 2 ? 0.035 : 0.08)),
  ...column(STONE, [-0.02, 0.15, 0.08, 0.15]),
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

export const LANTERNS: Picture = rope(
  (i) => [
    line(INK, 0.03, [0, 0, 0, -0.3]),
    ...glowing(...column(LAMP, [-0.85, 0.12, -0.5, 0.22])),
    ...column([RED, LAPIS, TURQUOISE][i % 3]!, [-0.52, 0.27, -0.24, 0]),
    ...column(INK, [-0.98, 0, -0.84, 0.15]),
  ],
  1.7,
);

export const TEMPLE: Picture = [
  ...island(ROCK, SANDSTONE),
  ...waterfall(0.75, 2),
  ...[-0.5, -0.17, 0.17, 0.5].flatMap((x) => placed(column("#fff0d0", [0, 0.075, 0.55, 0.06, 0.68, 0.11]), x, 0.04)),
  ...column(LAPIS, [0.72, 0.66, 0.8, 0.66], 0.7),
  ...column("#fff0d0", [0.8, 0.66, 0.96, 0.76], 0.7),
  ...glowing(oval(GOLD, 0, 0.84, 0.09)),
];
export const OASIS: Picture = [
  ...island(ROCK, SANDSTONE),
  ...placed(PALM, -0.35, 0, 1),
  ...placed(PALM, 0.45, 0, -0.75),
];

/** The boat in which the sun crosses the sky. */
const HULL = [
  -1.45, 0.3, 0.03, -1.2, -0.25, 0.09, -0.5, -0.52, 0.16, 0.5, -0.52, 0.16, 1.2, -0.25, 0.09, 1.45, 0.3, 0.03,
];
export const BARQUE: Picture = [
  line(INK, 0.05, [0, -0.4, 0, 1.25]),
  ...striped(["#fff4dc", GOLD], 7, [-0.1, 0.7, 0.5, 0.82, 1.1, 0.72]),
  ...[-0.1, 1.1].map((y) => line(INK, 0.04, [-0.85, y, 0.85, y])),
  ...glowing(oval(RED, 0, 0.52, 0.28)),
  ribbon(LAPIS, HULL, 1, -1, -0.3),
  ribbon(GOLD, HULL, 0.9, -0.3, 1),
  ...times(5, (i) => line(INK, 0.035, [-0.6 + 0.3 * i, -0.45, -0.35 + 0.3 * i, -1.05])),
  ...[-1.45, 1.45].flatMap((x) => placed(column(TURQUOISE, [0, 0.04, 0.12, 0.06, 0.28, 0.17]), x, 0.28)),
];

/** A falcon of stars, with the moon's disc on its head. */
export const FALCON_SPIRIT: Picture = styled(
  [
    ...[-1, 1].flatMap((side) => [
      ...times(5, (i) =>
        ribbon(i % 2 ? TURQUOISE : LAPIS, [
          0.25 * i * side,
          0.1 + 0.09 * i,
          0.12,
          (0.3 + 0.27 * i) * side,
          0.16 * i - 0.2,
          0.13,
          (0.4 + 0.33 * i) * side,
          0.26 * i - 0.55,
          0,
        ]),
      ),
      ribbon(GOLD, [0, 0.05, 0.16, 0.7 * side, 0.42, 0.14, 1.7 * side, 0.8, 0]),
    ]),
    ...striped([LAPIS, TURQUOISE], 3, [-0.95, 0.26, -0.35, 0.1]),
    ribbon(GOLD, [0, -0.55, 0.06, 0, 0, 0.2, 0, 0.5, 0.12]),
    ribbon("#fff4dc", [0.1, 0.48, 0.08, -0.08, 0.55, 0.13, -0.3, 0.44, 0]),
    oval(INK, -0.08, 0.58, 0.035),
    oval(RED, 0, 0.88, 0.17),
  ],
  { glow: 0.75 },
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
        ...arc("#fff0bc", 1, 0, 0.5, 1),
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

export const STATION: Picture = station(
  [
    ...column(GOLD, [-0.75, 0, -0.25, 0.62, 0.85, 0], 0.2),
    ...glowing(oval("#ffffff", -0.05, 0.05, 0.22, 0.11), oval(LAPIS, -0.05, 0.05, 0.09)),
  ],
  TURQUOISE,
);
