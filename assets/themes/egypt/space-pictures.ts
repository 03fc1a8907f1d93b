import { grid, times } from "../../../src/scene/geometry";
import type { Cutout } from "../../../src/scene/scenery/cutouts";
import type { Point } from "../../../src/scene/scenery/painter";
import { randomFor } from "../../../src/simulation/random";
import { halo } from "../../clouds";
import {
  arc,
  box,
  column,
  glowing,
  graded,
  line,
  oval,
  placed,
  polygon,
  ribbon,
  styled,
  type Picture,
} from "../../cutouts";
import { LAMP } from "../../landmarks";
import { cloudBelts, onWorld } from "../../planets";
import { pyramid } from "./pictures";

// The river from the south to its delta, as x, y, x, y, ….
const RIVER = [-3.2, -5, -2.2, -3.8, -2.9, -2.8, -1.7, -1.8, -2.3, -0.6, -2.3, 0.6];

function river(colour: string, half: number): Cutout {
  return ribbon(colour, times(6, (i) => [RIVER[2 * i]!, RIVER[2 * i + 1]!, half]).flat());
}

/** Desert to a northern coast, with pyramids, and the lights of towns along the river. */
export const NILE: Picture = onWorld([
  {
    colour: "#f8b870",
    points: times(57, (i) => 0.5 * i - 14).flatMap((x) =>
      [-7.5, -4, -1.5, 2 + 0.5 * Math.sin(0.8 * x + 3.4) + 0.25 * Math.sin(2.1 * x)].map((y): Point => [x, y]),
    ),
    triangles: grid(57, 4),
  },
  ...times(16, (i) => {
    const [x, y] = [1.15 * (i - 7.5), 0.9 - 1.3 * ((7 * i) % 4)];
    return ribbon("#ffd090", [x - 0.9, y - 0.2, 0, x - 0.2, y + 0.1, 0.07, x + 0.3, y, 0.06, x + 0.9, y + 0.2, 0]);
  }),
  ...styled([river("#58a868", 0.15), polygon("#58a868", [-2.3, 0.4, -1.4, 2.2, -2.2, 2.55, -3.1, 2.3])], { glow: 0.2 }),
  ...styled(
    [
      river("#48c8e8", 0.06),
      ...[-3, -2.3, -1.5].map((x) => line("#48c8e8", 0.06, [-2.3, 0.5, 0.4 * x - 1.45, 1.3, x, 2.4])),
    ],
    { glow: 0.6 },
  ),
  ...times(40, (i) => {
    const random = randomFor(3, i);
    const at = 2 * (i % 6);
    return {
      ...oval(LAMP, RIVER[at]! + 0.9 * (random() - 0.5), RIVER[at + 1]! + 1.4 * random() - 0.5, 0.035),
      glow: 1,
    };
  }),
  ...cloudBelts([2.6, 3.1, 1, -4.4, 3.6, 1, 2.8, -0.6, 0.9, 7.5, 0, 2, -7.5, -1, 2]),
]);

/** The sun behind a dark moon of radius 1. */
export const ECLIPSE: Picture = [
  ...placed(halo("#e88850", -0.3), 0, 0, 1.8),
  ...times(36, (i) => {
    const tip = 1.2 + 0.65 * ((0.618 * i) % 1) ** 4;
    const ray = graded([polygon("#ffd888", [-0.1, 0.98, 0.1, 0.98, 0, tip])], (_, y) => ({ haze: y > 1 ? 0.55 : 0 }));
    return glowing(...placed(ray, 0, 0, 1, 1, i / 36));
  }).flat(),
  ...glowing(arc("#ffe8b0", 0.98, 0.05, 0, 1), oval("#081028", 0.015, 0.015, 1)),
  ...glowing(
    ...[1, 0.08]
      .map((wide) => ({ ...polygon("#ffffff", [-wide, 0, 0, 1.08 - wide, wide, 0, 0, wide - 1.08]) }))
      .flatMap((ray) => placed([ray], 0.62, -0.79, 0.4)),
  ),
];

/** Two pyramids, base to base, with light between them. */
export const SKY_PYRAMID: Picture = [
  ...column("#a05058", [-0.85, 0, -0.1, 0.75], -0.2),
  ...glowing(box("#90fff0", 0, -0.1, 1.36, 0.1)),
  ...placed(pyramid(4, 0), 0, 0, 1.2),
];
