import type { Theme } from "../../../src/scene/theme";
import surface from "./cake.glsl?raw";
import { PALETTES, SCENERY } from "./scenery";

export default {
  palettes: PALETTES,
  scenery: SCENERY,
  surface,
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
