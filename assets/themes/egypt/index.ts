import type { Model, Part } from "../../../src/scene/model";
import type { Theme } from "../../../src/scene/theme";
import { eyes, lowBody, rollingBall, smallBrows } from "../../parts";
import blocks from "./blocks";
import { PALETTES, SCENERY } from "./scenery";

const HIDE = "#3fa860";
const SCUTE = "#247048";
const BELLY = "#d8ec9c";

// prettier-ignore
const CROCODILE: Model = [
  { at: [-0.58, 0.4, 0], size: [0.11, 0.24, 0.1], taper: 0.9, roll: 0.6, sides: 6, colour: HIDE },
  ...[-0.42, -0.24, -0.06].map((x): Part => ({ at: [x, 0.6 + 0.2 * x, 0], size: [0.08, 0.11, 0.05], taper: 0.9, sides: 4, colour: SCUTE })),
  lowBody(HIDE, BELLY),
  ...[-0.36, 0.06].map((x): Part => ({ at: [x, 0.07, -0.28], size: [0.11, 0.08, 0.06], sides: 6, colour: SCUTE })),
  // Its jaws are open.
  { at: [0.42, 0.17, -0.15], size: [0.32, 0.07, 0.16], boxy: 0.4, roll: -0.15, sides: 8, colour: BELLY },
  ...[0.42, 0.54, 0.66].map((x): Part => ({ at: [x, 0.2 + 0.2 * x, -0.25], size: [0.035, 0.06, 0.03], taper: -0.9, sides: 4, colour: "#ffffff", glow: 0.6 })),
  { at: [0.44, 0.41, -0.2], size: [0.34, 0.1, 0.17], boxy: 0.4, roll: 0.2, sides: 8, colour: HIDE },
  { at: [0.22, 0.56, -0.24], size: [0.24, 0.17, 0.16], boxy: 0.3, colour: HIDE, markings: eyes(0.1, 0.02, 0.085, "#fff3b0") },
  ...smallBrows(0.22, 0.67, -0.45),
];

export default {
  palettes: PALETTES,
  litFromRight: ["summit", "mist", "sunset", "orbit", "space"],
  scenery: SCENERY,
  blocks,
  hurdles: {
    seal: CROCODILE,
    snowball: rollingBall("#8c5838", "#ffcb3d"),
  },
  dust: "#ffe6bc",
  shards: "#eebf94",
  tune: {
    beatSeconds: 0.32,
    // The Hijaz mode on E over a drone, on something like a plucked harp.
    scale: [4, 5, 8, 9, 11],
    chords: [
      [-20, -13, -4],
      [-19, -12, -3],
      [-22, -15, -7],
      [-20, -13, -8],
    ],
    lead: [
      [1, 1, 0.8],
      [2, 0.34, 0.4],
      [3, 0.16, 0.22],
      [5, 0.05, 0.1],
    ],
  },
} satisfies Theme;
