import type { ClimbModels } from "../../../src/games/climb/view/models";
import { times, TURN } from "../../../src/scene/geometry";
import type { Model, Part } from "../../../src/scene/model";
import { brows, eyes, feather, spring, trampoline } from "../../parts";

const GOLD = "#ffcb3d";
const LAPIS = "#2468e8";
const TURQUOISE = "#2fdcc8";
const CARNELIAN = "#e8402e";
const CHITIN = "#1c2348";

/** A pair of wings: quills that fan out from a shoulder, each at an angle above level. */
function wings(
  [x, y, z]: Part["at"],
  quills: readonly (readonly [angle: number, length: number, colour: string])[],
  joint: "wing" | "rigid",
): Model {
  return quills.map(([angle, length, colour], i) => ({
    at: [x + (length / 2) * Math.cos(angle), y + (length / 2) * Math.sin(angle), z - 0.02 * i],
    size: [0.12, length / 2, 0.03],
    taper: 0.3,
    roll: angle - Math.PI / 2,
    sides: 4,
    colour,
    glow: 0.45,
    joint,
    pivot: [x, y, z],
    paired: true,
  }));
}

/** Streams of sand that wind inwards, darker as they sink. */
const WHIRL = ["#ffe0a0", "#e89a48", "#9c4428"].flatMap((colour, depth) =>
  times(6 - depth, (i): Part => {
    const [angle, reach] = [(TURN * i) / (6 - depth) + 0.6 * depth, 0.59 - 0.165 * depth];
    return {
      at: [reach * Math.cos(angle), 0.5 + reach * Math.sin(angle), -0.1 - 0.02 * depth],
      size: [0.06 - 0.01 * depth, 0.36 - 0.07 * depth, 0.02],
      taper: 0.6,
      roll: angle - 0.25,
      sides: 4,
      colour,
      glow: 0.9,
      joint: "spin",
      pivot: [0, 0.5, 0],
    };
  }),
);

export default {
  /** A scarab. */
  monster: [
    ...wings(
      [0.3, 0.6, 0.25],
      [
        [0.15, 0.68, "#c9f7ee"],
        [0.55, 0.62, "#ffffff"],
      ],
      "wing",
    ),
    ...[0, 1].map((i): Part => ({
      at: [0.5 - 0.17 * i, 0.22 - 0.17 * i, 0],
      size: [0.05, 0.18, 0.05],
      taper: 0.5,
      roll: -2.2 - 0.5 * i,
      sides: 5,
      colour: CHITIN,
      paired: true,
    })),
    {
      at: [0.26, 0.58, 0],
      size: [0.28, 0.46, 0.3],
      roll: -0.06,
      sides: 10,
      colour: "#18bf96",
      glow: 0.15,
      paired: true,
    },
    {
      at: [0, 0.4, -0.3],
      size: [0.37, 0.29, 0.24],
      sides: 14,
      colour: "#32307a",
      markings: eyes(0.15, 0.04, 0.11, "#ffe27a"),
    },
    brows(0.05, 0.53, -0.53, CARNELIAN),
    { at: [0.15, 0.12, -0.48], size: [0.06, 0.16, 0.05], taper: 0.8, roll: 2.7, colour: GOLD, glow: 0.4, paired: true },
    { at: [0, 0.92, -0.36], size: [0.07, 0.3, 0.06], taper: 0.6, colour: GOLD, glow: 0.4 },
  ],
  /** A winged sun disc. */
  ufo: [
    ...wings(
      [0.2, 0.52, 0.15],
      [
        [-0.4, 0.55, TURQUOISE],
        [-0.12, 0.7, LAPIS],
        [0.15, 0.82, GOLD],
      ],
      "rigid",
    ),
    { at: [0, 0.55, 0], size: [0.42, 0.06, 0.42], tube: 0.14, pitch: Math.PI / 2, colour: GOLD, glow: 0.6 },
    { at: [0, 0.55, 0], size: [0.35, 0.35, 0.2], colour: "#f5502e", glow: 0.6, markings: eyes(0.13, 0.02, 0.09) },
    brows(0.03, 0.66, -0.21, "#5c1420"),
    { at: [0, 0.14, 0], size: [0.2, 0.07, 0.1], colour: "#fff29a", glow: 0.9 },
  ],
  hole: [
    { at: [0, 0.5, 0], size: [0.66, 0.02, 0.66], pitch: Math.PI / 2, sides: 18, colour: "#5c2420", glow: 1 },
    { at: [0, 0.5, -0.05], size: [0.38, 0.02, 0.38], pitch: Math.PI / 2, sides: 14, colour: "#1a0a10", glow: 1 },
    ...WHIRL,
  ],
  spring: spring(GOLD, TURQUOISE),
  trampoline: trampoline(TURQUOISE, LAPIS, GOLD),
  /** Two jars of fire. Whatever has wings is harmful, so it has none. */
  jetpack: [
    { at: [0, 0.5, 0.45], size: [0.3, 0.07, 0.08], boxy: 0.6, sides: 8, colour: GOLD, glow: 0.3 },
    {
      at: [0.38, 0.45, 0.35],
      size: [0.2, 0.34, 0.2],
      taper: -0.4,
      sides: 10,
      colour: TURQUOISE,
      glow: 0.3,
      paired: true,
    },
    {
      at: [0.38, 0.56, 0.35],
      size: [0.235, 0.05, 0.235],
      boxy: 0.7,
      sides: 10,
      colour: LAPIS,
      glow: 0.3,
      paired: true,
    },
    { at: [0.38, 0.9, 0.35], size: [0.13, 0.17, 0.13], taper: 0.8, sides: 8, colour: GOLD, glow: 0.4, paired: true },
    {
      at: [0.38, 0.1, 0.35],
      size: [0.12, 0.07, 0.12],
      boxy: 0.6,
      taper: 0.4,
      sides: 8,
      colour: GOLD,
      glow: 0.5,
      paired: true,
    },
  ],
  feather: feather("#7ff0e0", LAPIS),
} satisfies ClimbModels;
