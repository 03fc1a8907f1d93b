import { times } from "../../../src/scene/geometry";
import type { Model, Part } from "../../../src/scene/model";
import type { Theme } from "../../../src/scene/theme";
import { eyes, lowBody, rollingBall, smallBrows } from "../../parts";
import blocks from "./blocks";
import { PALETTES, SCENERY } from "./scenery";

const SPINES = "#94583c";
const FACE = "#ffdcb0";

// prettier-ignore
const HEDGEHOG: Model = [
  ...times(7, (i): Part => {
    const roll = 0.3 * i - 0.35;
    return { at: [-0.1 - 0.44 * Math.sin(roll), 0.25 + 0.34 * Math.cos(roll), 0], size: [0.09, 0.2, 0.08], taper: 0.9, roll, sides: 4, colour: i % 2 ? SPINES : "#c88858" };
  }),
  lowBody(SPINES, FACE),
  { at: [0.3, 0.32, -0.16], size: [0.29, 0.27, 0.26], colour: FACE, markings: eyes(0.11, 0.07, 0.08) },
  ...smallBrows(0.3, 0.48, -0.47),
  { at: [0.48, 0.22, -0.34], size: [0.08, 0.16, 0.08], taper: 0.5, roll: -1.5, sides: 6, colour: FACE },
  { at: [0.64, 0.24, -0.38], size: [0.055, 0.055, 0.05], sides: 6, colour: "#35202a" },
];

export default {
  palettes: PALETTES,
  litFromRight: ["shore", "foothills", "storm", "sunset"],
  scenery: SCENERY,
  blocks,
  hurdles: {
    seal: HEDGEHOG,
    snowball: rollingBall("#6a3c28", "#ffffff"),
  },
  dust: "#fff0f6",
  shards: "#ff92c2",
  // A quick round dance on a wooden marimba, whose bars ring two octaves up.
  tune: {
    beatSeconds: 0.27,
    scale: [0, 2, 4, 7, 9],
    chords: [
      [-12, -5, 4],
      [-7, -3, 0],
      [-8, -5, 0],
      [-5, -1, 2],
      [-15, -3, 4],
      [-7, -3, 0],
      [-10, -3, 5],
      [-17, -1, 2],
    ],
    lead: [
      [1, 1, 0.55],
      [2, 0.16, 0.3],
      [4, 0.2, 0.1],
    ],
  },
} satisfies Theme;
