import type { Theme } from "../../../src/scene/theme";
import { rollingBall, slider } from "../../parts";
import surface from "./ice.glsl?raw";
import { PALETTES, SCENERY } from "./scenery";

export default {
  palettes: PALETTES,
  scenery: SCENERY,
  surface,
  hurdles: {
    seal: slider("#7884b4", "#e4eaf8", [
      { at: [0.38, 0.3, -0.34], size: [0.13, 0.08, 0.07], sides: 7, colour: "#e4eaf8" },
      { at: [0.38, 0.35, -0.41], size: [0.045, 0.035, 0.03], sides: 5, colour: "#20243c" },
      { at: [0.05, 0.08, -0.28], size: [0.08, 0.17, 0.05], roll: 1.9, sides: 6, colour: "#56608e" },
    ]),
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
