import { times, TURN } from "../../../src/scene/geometry";
import {
  arc,
  box,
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
import { BLUE, CREAM, egg, PINK, rabbit, SOIL, umbrella, windmill, YELLOW } from "./pictures";
import { TREE } from "./trees";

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
  return [...tube("#c8b0f0", stem), ...collar, ...placed(cap, lean, height, half, half, (-0.25 * lean) / height)];
}

function lampOnString(x: number, y: number, drop: number): Picture {
  const lamp = [
    line("#c8fff0", 0.02, [0, 0, 0, -drop]),
    oval("#88f8e0", 0, -drop, 0.12, 0.16),
    oval("#ffffff", 0, -drop - 0.02, 0.07, 0.09),
  ];
  return placed(glowing(...lamp), x, y);
}

/** Somebody lives in its stem. */
// prettier-ignore
export const MUSHROOM_HOUSE: Picture = [
  ...[[-2.4, 0.8], [-1.85, 1.6], [0, 1.3]].flatMap(([x, drop]) => lampOnString(x!, 11.1, drop!)),
  ...mushroom("#f05898", -0.9, 2.6, 11.2),
  ...[[-0.2, 7.2, 0.13], [0.15, 4.7, 0.16], [0, 0.7, 0.36]].flatMap(([x, y, half]) => [
    ...placed(dome("#6848a8"), x!, y! - 0.06, 1.35 * half!, 3.3 * half!),
    ...glowing(...placed(dome(LAMP), x!, y!, half, 2.6 * half!)),
  ]),
];

/** A frond that arches to the right. It is 1 tall. */
export const FERN: Picture = times(10, (i) => {
  const along = (i + 1.5) / 11;
  const [x, y, size] = [0.6 * along ** 2, Math.sin(1.7 * along), 0.3 * (1.1 - along)];
  return placed(
    [
      polygon(
        "#201858",
        [
          0, -0.55, 0.07, -0.2, 0.55, -0.02, 1, 0.45, 0.05, 0.14, 0, 0.5, -0.05, 0.14, -1, 0.45, -0.55, -0.02, -0.07,
          -0.2,
        ],
      ),
    ],
    x,
    y,
    size,
    size ** 0.7 / 1.7,
    -0.24 * along ** 2,
  );
}).flat();

/** Lamps on a wire that sags across any screen. */
export const FAIRY_LIGHTS: Picture = times(6, (span) => {
  const wire = times(10, (i) => [4.5 * (span - 3) + 0.5 * i, -0.9 * Math.sin((Math.PI * i) / 9)] as const);
  return [line("#381848", 0.035, wire.flat()), ...glowing(...wire.map(([x, y]) => oval(LAMP, x, y - 0.09, 0.075)))];
}).flat();

/** A mushroom from far away. */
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

const SEATS = times(12, (i) => [Math.cos((TURN * i) / 12), Math.sin((TURN * i) / 12)] as const);

function cabin(colour: string): Picture {
  return [
    line(DUSK, 0.08, [0, 0, 0, -0.4]),
    ...glowing(box(LAMP, 0, -0.75, 0.62, 0.36)),
    box(DUSK, 0, -0.75, 0.08, 0.36),
    ...placed(dome(colour, 3), 0, -0.42, 0.44, 0.28),
    ...placed(dome(colour, 3), 0, -0.72, 0.42, -0.42),
  ];
}

/** Of radius 1. Its cabins swing, and its lamps go round. */
const WHEEL: Picture = [
  ...[1, 0.84, 0.36].map((radius) => arc(DUSK, radius - 0.02, 0.04, 0, 1)),
  ...SEATS.slice(0, 6).map(([x, y]) => line(DUSK, 0.022, [x, y, -x, -y])),
  ...styled(times(24, (i) => placed([oval(LAMP, 0, 0.84, 0.024)], 0, 0, 1, 1, i / 24)).flat(), { spin: 0.12, glow: 1 }),
  ...SEATS.flatMap(([x, y], i) =>
    styled(placed(cabin(["#e85890", "#7868d0"][i % 2]!), x, y, 0.24), { swayX: 0.03, tempo: 1.5, phase: i }),
  ),
];

/** Its hub is 7.4 up. */
export const BIG_WHEEL: Picture = [
  ...placed(WHEEL, 0, 7.4, 3.1),
  ...[-1, 1].map((side) => line(DUSK, 0.24, [2 * side, -2.7, 0.75 * side, 3.7, 0, 7.4], 0.3)),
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

const TURF = island("#8878d0", "#78e0a0");

/** It is 1 tall. */
export const FLYING_MEADOW: Picture = placed(
  [...TURF, ...placed(TREE, 0.45, 0, 1.1), ...placed(rabbit("#8860b8"), -0.45, 0.03, 0.6)],
  0,
  0.62,
  0.38,
);

export const FLYING_MILL: Picture = placed(
  [...TURF, ...placed(TREE, 0.62, 0, 0.6), ...placed(windmill(-0.7, "#c898e8"), -0.1, 0.2, 0.9)],
  0.3,
  3.2,
  1.35,
);

const BRICK = "#386890";
const TIMBER = "#203860";

/** A lattice with a cloth, along the way up from the origin. */
const GREAT_SAIL: Picture = [
  polygon("#b8e0d0", [0.08, 0.55, 0.08, 2.7, 0.66, 2.7, 0.56, 0.65]),
  ...times(7, (i) => box(TIMBER, 0.27, 0.6 + 0.34 * i, 0.78, 0.025)),
  line(TIMBER, 0.025, [0.34, 0.6, 0.38, 2.7]),
  line(TIMBER, 0.1, [0, 0, 0, 2.85]),
];

/** A tower mill with a gallery. Its sails race, 8 up. */
// prettier-ignore
export const GREAT_MILL: Picture = [
  ...column(BRICK, [-1, 1.75, 2, 1.4], -0.3),
  ...column("#5090a8", [2, 1.35, 4.8, 0.95, 7.6, 0.72], -0.3),
  ...column("#c04860", [7.5, 0.9, 8, 0.78, 8.45, 0.45, 8.7, 0], -0.3),
  ...column(TIMBER, [1.4, 1.45, 1.95, 1.9, 2.1, 1.9]),
  ...times(10, (i) => box(TIMBER, 0.4 * (i - 4.5), 2.1, 0.05, 0.45)),
  box(TIMBER, 0, 2.52, 3.7, 0.06),
  ...glowing(...[[0.3, 2.9, 0.2], [0.2, 5.4, 0.15]].flatMap(([x, y, half]) => placed(dome(LAMP), x!, y!, half, 2.8 * half!))),
  ...times(4, (i) => placed(styled(GREAT_SAIL, { spin: -1.1, haze: 0.05 }), 0.1, 7.9, 0.8, 0.8, i / 4)).flat(),
  oval(TIMBER, 0.1, 7.9, 0.2),
];

/** Two rabbits under an umbrella. */
export const SHELTER: Picture = [
  oval("#58a0a8", 0.1, -0.02, 0.9, 0.1),
  ...placed(umbrella(PINK), 0.05, 0.95, 1.25, 1.1, 0.04),
  ...placed(rabbit(CREAM), -0.3, 0, 0.85),
  ...placed(rabbit("#e8d0c0"), 0.55, 0, -0.6),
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
