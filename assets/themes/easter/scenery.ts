import type { Palettes } from "../../../src/scene/paint";
import { graded, placed } from "../../cutouts";
import { flock, HILLS, journey, lake, landmark, nearTrees, SUMMIT } from "../../journey";
import { kite, rainbow } from "../../landmarks";
import { cloudSea } from "../../upper-zones";
import {
  BLUE,
  CREAM,
  egg,
  EGG_BALLOONS,
  EGG_HILL,
  NEAR_TREE,
  PINK,
  rabbit,
  SWALLOW,
  TREE,
  TREETOP,
  tulip,
  TULIP_FIELD,
  YELLOW,
} from "./pictures";
import { PEAK } from "./upper-pictures";
import { UPPER_ZONES } from "./upper-zones";

// The cakes are pink and blue, so the sky behind them is green, yellow or dark.
export const PALETTES: Palettes = {
  shore: "#fff0b8 #ffe0a0 #ffc0d0 #8098f8 #fff8e8 #b098e8 #ffe0b8 #4878d8",
  foothills: "#fff8e0 #f8f4d8 #88d8e8 #3098d8 #fffff4 #5888c0 #fffbe0 #2860a8",
  summit: "#e0f4ff #d0ecff #7cbcf4 #4070e0 #fffcf4 #8090e0 #fff8f0 #7890e0",
  clouds: "#e8d8f8 #ffd8a8 #f8a8c4 #9c88e0 #fffaf0 #b8a0e0 #ffe0c0 #b080d0",
  storm: "#c0f0e0 #b8e0d8 #4870b0 #283068 #f0fcf8 #5070b0 #c0f8e0 #182860",
  mist: "#d8a8e8 #7860c8 #44449c #242c68 #fff4fc #8070c0 #f8c8ff #382878",
  sunset: "#ffd070 #ffa868 #e868a0 #403898 #ffe4c0 #8868a8 #ffc880 #502870",
  night: "#50a8d0 #2858a8 #1c2878 #0c0c44 #c8e4f8 #4858a0 #d8e8ff #142c68",
  orbit: "#30a8b8 #144070 #14184c #080620 #f4fff4 #383878 #ffc0e8 #283878",
  space: "#a03880 #54206c #201048 #08061c #fff0f8 #7050a0 #ffb0e0 #401858",
};

const MEADOW = { top: "#b0e898", side: "#b87c54" };
const TULIPS = [
  ...placed(tulip(YELLOW), -0.3, 0, 0.8),
  ...placed(tulip(PINK), 0.1, 0),
  ...placed(tulip(CREAM), 0.45, 0, 0.7),
];
const SWAY = { rate: 0.95, swayX: 0.03, tempo: 1.3 };

export const SCENERY = journey({
  lights: [
    { kind: "orb", zones: ["shore", "shore"], x: 2.6, y: 1.6, rate: -0.3, radius: 0.85, halo: 2.4, colour: "#fffdf0" },
    {
      kind: "cutouts",
      zones: ["summit", "summit"],
      shapes: graded(rainbow(["#ff88b0", "#ffb888", "#fff098", "#90f0c0", "#b8a0ff"]), (_, y) => ({
        haze: Math.min(1, Math.max(0.3, 1.2 - 1.1 * y)),
      })),
      places: [[-2.9, -3.8, 8.8]],
      glow: 1,
    },
  ],
  // prettier-ignore
  landmarks: [
    flock("shore", SWALLOW, 0.6, 0.9),
    landmark("foothills", kite(YELLOW, PINK), [[3, -0.4, 1.3], [6, -1.6, 0.7]], { tempo: 1.2, swayY: 0.2, rate: 0.12, glow: 0.7 }),
    landmark("foothills", kite(CREAM, "#b090e8"), [[0.4, -0.6, 0.5]], { tempo: 1.5, rate: 0.08, glow: 0.7 }),
    flock("summit", SWALLOW, -0.7, 2.6),
    landmark("clouds", EGG_BALLOONS[0], [[-1.3, -1.5, 0.32], [-3.1, 0.5, 0.6], [6.2, -3.4, 0.5], [-5.5, 0.8, 0.7]], { haze: 0.35, rate: 0.08 }),
    landmark("clouds", EGG_BALLOONS[1], [[3.1, -0.7, 1.9]], { haze: 0.1, rate: 0.1 }),
  ],
  sea: cloudSea(PEAK, -1, TREETOP),
  upper: UPPER_ZONES,
  summit: [
    { kind: "cutouts", shapes: EGG_HILL, places: [[-3.8, -2.3, -5.2]], haze: 0.16, fog: [2, -4, 0.1], ...SUMMIT },
  ],
  ranges: [
    {
      kind: "ridge",
      seed: 3,
      shape: "hill",
      base: -0.9,
      height: 1.9,
      spacing: 4.2,
      colour: "#a8d0ff",
      haze: [0.12, 0.18],
      mist: 0.4,
      rate: 0.07,
      gain: 0.0026,
    },
    {
      kind: "ridge",
      seed: 8,
      shape: "hill",
      base: -2.6,
      height: 1.2,
      spacing: 3.4,
      colour: "#88e0c0",
      trees: { shapes: TREE, spacing: 0.7, size: 0.5 },
      haze: [0.14, 0.24],
      rate: 0.1,
      gain: 0.0025,
    },
  ],
  ground: [
    {
      kind: "ridge",
      seed: 12,
      shape: "hill",
      base: -5,
      height: 1.2,
      spacing: 3.6,
      colour: "#98e898",
      haze: [0.1, 0.2],
      ...HILLS[0],
      trees: { shapes: TREE, spacing: 0.9, size: 1 },
    },
    { kind: "cutouts", shapes: TULIP_FIELD, places: [[0, -5.2, 1]], haze: 0.08, ...HILLS[0] },
    {
      kind: "ridge",
      shape: "hill",
      base: -8,
      height: 1.5,
      spacing: 4.6,
      colour: "#48c090",
      haze: [0, 0.05],
      ...HILLS[1],
      trees: { shapes: TREE, spacing: 2.6, size: 1.8 },
    },
    nearTrees(NEAR_TREE, 4.6),
    ...lake(
      {
        seed: 9,
        height: 0.6,
        spacing: 3.2,
        colour: "#48b090",
        haze: [0.1, 0.2],
        trees: { shapes: TREE, spacing: 1.5, size: 0.8 },
      },
      { colour: "#48a8e0", mirrored: "#3898b0", sunX: 2.6 },
    ),
    {
      kind: "ridge",
      seed: 4,
      shape: "hill",
      base: -6.6,
      height: 1.3,
      spacing: 5,
      colour: "#38a080",
      haze: [0, 0],
      rate: 0.95,
    },
    {
      kind: "cutouts",
      shapes: egg(YELLOW, BLUE),
      places: { spacing: 4.4, y: [-7, -6.6], scale: [0.9, 1.2] },
      rate: 0.95,
    },
    { kind: "cutouts", shapes: tulip(YELLOW), places: { spacing: 1.7, y: [-7.8, -6.8], scale: [0.8, 1.1] }, ...SWAY },
    { kind: "cutouts", shapes: tulip(PINK), places: { spacing: 1.5, y: [-9.8, -8.2], scale: [1.1, 1.5] }, ...SWAY },
    { kind: "floor", seed: 3, ...MEADOW },
    {
      kind: "cutouts",
      shapes: TULIPS,
      places: [
        [-3.9, 0.35, 0.8],
        [3.8, 0.35, -0.9],
      ],
      grounded: true,
    },
    {
      kind: "cutouts",
      shapes: rabbit(CREAM),
      places: [
        [-2.2, 0.35, 1],
        [2.2, 0.45, -0.75],
      ],
      grounded: true,
      glow: 0.5,
    },
    {
      kind: "cutouts",
      shapes: egg(BLUE, CREAM),
      places: [
        [-3.2, 0.3, 0.8],
        [4.4, 0.15, 0.7],
      ],
      grounded: true,
    },
    {
      kind: "cutouts",
      shapes: egg(PINK, YELLOW),
      places: [
        [3.1, 0.3, 0.7],
        [-4.5, 0.1, 0.62],
      ],
      grounded: true,
    },
  ],
  weather: [
    {
      kind: "weather",
      zones: ["shore", "clouds"],
      colour: "#ffb0d0",
      size: 0.15,
      fall: 0.9,
      wind: 0.8,
      density: 1.8,
      squash: 0.55,
      spin: 1.6,
    },
    {
      kind: "weather",
      zones: ["storm", "storm"],
      colour: "#d0f0ff",
      size: 0.4,
      fall: 11,
      wind: 7,
      density: 4.5,
      squash: 0.05,
    },
    {
      kind: "weather",
      zones: ["mist", "night"],
      colour: "#eaff8c",
      size: 0.07,
      fall: 0.15,
      wind: 0.1,
      density: 1.5,
      squash: 1,
    },
  ],
});
