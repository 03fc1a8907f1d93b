import type { Model, Part } from "../../../src/scene/model";
import type { Theme } from "../../../src/scene/theme";
import { eyes, lowBody, rollingBall } from "../../parts";
import blocks from "./blocks";
import { PALETTES, SCENERY } from "./scenery";

const COAT = "#b07858";
const CREAM = "#fff0dc";

// prettier-ignore
const SEAL: Model = [
  ...[0.25, 1.3].map((roll): Part => ({ at: [-0.5 - 0.07 * roll, 0.55 - 0.14 * roll, 0], size: [0.1, 0.17, 0.08], taper: -0.6, roll, sides: 6, colour: COAT })),
  lowBody(COAT, CREAM),
  {
    at: [0.3, 0.46, -0.14], size: [0.33, 0.31, 0.28], colour: COAT,
    markings: [{ at: [0, -0.1], size: [0.16, 0.11], colour: CREAM }, { at: [0, -0.04], size: [0.055, 0.04], colour: "#20243c" }, ...eyes(0.14, 0.08, 0.08)],
  },
  { at: [0.02, 0.08, -0.3], size: [0.08, 0.19, 0.05], roll: 1.9, sides: 6, colour: "#805040" },
];

export default {
  palettes: PALETTES,
  scenery: SCENERY,
  blocks,
  hurdles: {
    seal: SEAL,
    snowball: rollingBall("#ffffff", "#b4d0f4"),
  },
  dust: "#ffffff",
  shards: "#7fdcff",
  tune: {
    beatSeconds: 0.36,
    scale: [0, 2, 4, 7, 9],
    chords: [
      [-12, -5, 4],
      [-15, -8, 0],
      [-19, -3, 0],
      [-17, -5, 2],
    ],
    lead: [
      [1, 1, 1],
      [3, 0.12, 0.4],
      [4.2, 0.05, 0.2],
    ],
  },
} satisfies Theme;
