import type { Theme } from "../../../src/scene/theme";
import surface from "./ice.glsl?raw";
import { PALETTES, SCENERY } from "./scenery";

export default {
  palettes: PALETTES,
  scenery: SCENERY,
  surface,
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
