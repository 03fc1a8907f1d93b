import type { Part } from "../../../src/scene/model";
import type { Theme } from "../../../src/scene/theme";
import { rollingBall, slider } from "../../parts";
import surface from "./cake.glsl?raw";
import { PALETTES, SCENERY } from "./scenery";

export default {
  palettes: PALETTES,
  scenery: SCENERY,
  surface,
  hurdles: {
    /** A hedgehog. */
    seal: slider("#d8a878", "#fff0d8", [
      { at: [0.62, 0.33, -0.2], size: [0.05, 0.05, 0.05], sides: 5, colour: "#35202a" },
      ...[-0.45, -0.28, -0.1, 0.08].map((x): Part => ({
        at: [x, 0.5 + 0.2 * x, -0.16],
        size: [0.13, 0.2, 0.1],
        taper: 0.9,
        roll: 0.5 - x,
        sides: 4,
        colour: "#6c4430",
      })),
    ]),
    snowball: rollingBall("#7a4428", "#ff9cc4"),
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
