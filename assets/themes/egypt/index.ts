import type { Theme } from "../../../src/scene/theme";
import surface from "./sandstone.glsl?raw";
import { PALETTES, SCENERY } from "./scenery";

export default {
  palettes: PALETTES,
  scenery: SCENERY,
  surface,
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
