import { times, TURN } from "../../../src/scene/geometry";
import {
  arc,
  column,
  dome,
  glowing,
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
import type { UpperZones } from "../../upper-zones";
import { BLUE, CARROT, CREAM, egg, LEAF, PINK, TREE, WINDMILL, YELLOW } from "./pictures";

/** It is about 3.7 tall, and its top leans by so much. */
function mushroom(colour: string, lean: number, half: number): Picture {
  const spots = [
    [-0.55, 0.25, 0.13],
    [-0.1, 0.52, 0.15],
    [0.3, 0.22, 0.11],
  ].map(([x, y, size]) => oval(CREAM, x!, y!, size!, 0.75 * size!));
  const cap = [
    ...column("#e8c0b0", [-0.2, 0.2, -0.13, 0.75, 0, 1], -1),
    ...placed(dome(colour), 0, 0, 1, 0.8),
    ...spots,
  ];
  return [
    ...tube(CREAM, [0, 0, 0.3 * half, -0.4 * lean, 1.5, 0.2 * half, lean, 3, 0.16 * half]),
    ...placed(cap, lean, 3, half, half, -0.07 * lean),
  ];
}

const SOIL = "#8870a0";
const DUSK = "#8058a8";
const CANVAS = "#c888b8";

function tent(colour: string): Picture {
  return [
    ...striped([colour, CANVAS], 5, [0, 0.55, 0.6, 0.5]),
    ...striped([CANVAS, colour], 5, [0.6, 0.64, 0.85, 0.24, 1.25, 0]),
    polygon(YELLOW, [0, 1.22, 0.28, 1.32, 0, 1.42]),
    ...glowing(polygon(LAMP, [-0.14, 0, 0.14, 0, 0, 0.5])),
  ];
}

const SEATS = times(10, (i) => [Math.cos((TURN * i) / 10), Math.sin((TURN * i) / 10)] as const);
const WHEEL: Picture = [
  arc(DUSK, 0.97, 0.06, 0, 1),
  ...styled(
    [
      ...SEATS.slice(0, 5).map(([x, y]) => line(DUSK, 0.03, [x, y, -x, -y])),
      ...SEATS.map(([x, y], i) => ({ ...oval([PINK, YELLOW][i % 2]!, x, y, 0.13), glow: 0.6 })),
    ],
    { spin: 0.12 },
  ),
];

const FAIR: Picture = [
  ...placed(WHEEL, 0.1, 1.85, 1.15),
  line(DUSK, 0.09, [-0.5, 0, 0.1, 1.85], 0.3),
  line(DUSK, 0.09, [0.7, 0, 0.1, 1.85], 0.3),
  ...glowing(oval(LAMP, 0.1, 1.85, 0.13)),
  ...placed(tent("#a04888"), -0.8, 0.1, 0.8),
  ...placed(tent(DUSK), 1, 0.1, 0.65),
];

function eggHouse(shell: string): Picture {
  return [
    ...placed(egg(shell, CREAM), 0, -0.08),
    ...glowing(...placed(dome(LAMP), -0.04, 0, 0.11, 0.28), oval(LAMP, -0.04, 0.55, 0.08)),
  ];
}

/** A height with a round top, 1 tall. */
const KNOLL: Picture = column("#58b880", [0, 1, 0.3, 0.62, 0.7, 0.38, 0.9, 0.24, 0.98, 0.1, 1, 0], 0.3);

const CARROT_ROCKET: Picture = [
  ...[-1, 1].map((side) =>
    ribbon(LEAF, [0, 0.5, 0.08, 0.3 * side, 0.3, 0.11, 0.45 * side, -0.05, 0], side < 0 ? 1 : 0.3),
  ),
  ...column(CARROT, [0.2, 0.16, 0.35, 0.28, 0.8, 0.24, 1.3, 0.1, 1.55, 0]),
  ...glowing(oval(CREAM, -0.02, 0.75, 0.13), oval(BLUE, -0.02, 0.75, 0.09)),
];

export const UPPER_ZONES: UpperZones = {
  peak: [...placed(KNOLL, 0, 0, 0.85, 0.75), ...placed(TREE, 0, 0.72, 0.36)],
  crags: {
    shape: "hill",
    height: 1.7,
    spacing: 3,
    colour: "#387868",
    trees: { shapes: placed(TREE, 0, 0, 1, 1, -0.065), spacing: 1.5, size: 0.8 },
  },
  gloom: "#1c4458",
  lining: "#68a8b8",
  beacon: [
    ...styled(placed(KNOLL, 0, 0, 2.4), { colour: "#387868" }),
    ...placed(
      WINDMILL.map((shape) => ({ ...shape, spin: shape.spin && 4 * shape.spin })),
      0,
      2.5,
      1.1,
    ),
  ],
  pillars: [mushroom("#f0585c", 0.45, 1.05), mushroom("#ffb050", -0.25, 0.85), mushroom(PINK, 0.2, 0.95)],
  palace: FAIR,
  isBacklit: true,
  towers: [tent(DUSK), placed(TREE, 0, 0, 1.4)],
  villages: [
    [
      ...island(SOIL, "#70c8a0"),
      ...placed(TREE, -0.68, 0, 0.75),
      ...placed(eggHouse(PINK), -0.05, 0.03, 1),
      ...placed(eggHouse(BLUE), 0.58, 0.03, 0.7),
    ],
    [...island(SOIL, "#70c8a0"), ...placed(TREE, 0.5, 0, 0.9), ...placed(eggHouse(YELLOW), -0.3, 0.03, 0.85)],
  ],
  world: { colour: "#2898e0", land: "#88e070", desert: "#fff080" },
  moonscape: {
    colour: "#ffb0d8",
    things: [
      [
        ...placed(egg(BLUE, CREAM), -0.3, -0.1, 1.2, 1.2, 0.03),
        ...placed(egg(YELLOW, PINK), 0.4, -0.1, 0.8, 0.8, -0.04),
      ],
      CARROT_ROCKET,
    ],
  },
};
