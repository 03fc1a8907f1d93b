import type { Theme } from "../../../src/view/theme";
import surface from "./ice.glsl?raw";
import { SCENERY } from "./scenery";

const RED = "#f23a45";

const theme: Theme = {
  light: "#fff3ec #ffffff #ffe9dc #dfe8ff",
  scenery: SCENERY,
  surface,
  dust: "#ffffff",
  shards: "#7fdcff",
  outfit: [
    {
      at: [0, 0.665, 0],
      size: [0.625, 0.078, 0.565],
      tube: 0.14,
      pitch: -0.06,
      colour: RED,
      glow: 0.15,
      joint: "cloth",
    },
    { at: [-0.44, 0.64, -0.39], size: [0.1, 0.1, 0.09], colour: RED, glow: 0.15, joint: "cloth" },
    {
      at: [-0.68, 0.57, -0.38],
      size: [0.085, 0.27, 0.03],
      boxy: 0.6,
      taper: -0.2,
      roll: 1.85,
      colour: "#dc2c3c",
      glow: 0.2,
      joint: "tail",
      pivot: [-0.44, 0.64, -0.39],
    },
  ],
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
};

export default theme;
