import type { Part } from "../../../src/scene/model";
import type { Theme } from "../../../src/scene/theme";
import { rollingBall, slider } from "../../parts";
import surface from "./sandstone.glsl?raw";
import { PALETTES, SCENERY } from "./scenery";

export default {
  palettes: PALETTES,
  scenery: SCENERY,
  surface,
  hurdles: {
    /** A crocodile. */
    seal: slider("#3fa860", "#d8ec9c", [
      { at: [0.6, 0.26, -0.15], size: [0.24, 0.1, 0.16], boxy: 0.4, sides: 8, colour: "#3fa860" },
      ...[-0.4, -0.2, 0].map((x): Part => ({
        at: [x, 0.56, 0],
        size: [0.09, 0.1, 0.05],
        taper: 0.9,
        sides: 4,
        colour: "#247048",
      })),
    ]),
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
