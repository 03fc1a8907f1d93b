import type { Model, Part } from "../../../src/scene/model";
import type { Theme } from "../../../src/scene/theme";
import { eyes, lowBody, rollingBall, smallBrows } from "../../parts";
import blocks from "./blocks";
import { PALETTES, SCENERY } from "./scenery";

const COAT = "#6c7090";
const CREAM = "#d8dcec";

// prettier-ignore
const SEAL: Model = [
  ...[0.25, 1.3].map((roll): Part => ({ at: [-0.5 - 0.07 * roll, 0.55 - 0.14 * roll, 0], size: [0.1, 0.17, 0.08], taper: -0.6, roll, sides: 6, colour: COAT })),
  lowBody(COAT, CREAM),
  {
    at: [0.3, 0.46, -0.14], size: [0.33, 0.31, 0.28], colour: COAT,
    markings: [{ at: [0, -0.1], size: [0.16, 0.11], colour: CREAM }, { at: [0, -0.04], size: [0.055, 0.04], colour: "#20243c" }, ...eyes(0.14, 0.08, 0.085, "#fff3b0")],
  },
  ...smallBrows(0.3, 0.62, -0.47),
  // A snarl, with two fangs.
  { at: [0.3, 0.33, -0.44], size: [0.16, 0.07, 0.03], sides: 8, colour: "#140a28", glow: 1 },
  ...[0.22, 0.38].map((x): Part => ({ at: [x, 0.3, -0.5], size: [0.035, 0.085, 0.02], taper: -0.95, sides: 4, colour: "#ffffff", glow: 1 })),
  { at: [0.02, 0.08, -0.3], size: [0.08, 0.19, 0.05], roll: 1.9, sides: 6, colour: "#484c68" },
];

export default {
  palettes: PALETTES,
  scenery: SCENERY,
  blocks,
  hurdles: {
    seal: SEAL,
    snowball: rollingBall("#a8bce4", "#ffffff"),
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
