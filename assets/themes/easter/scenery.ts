import type { Palettes } from "../../../src/scene/paint";
import { CUMULUS } from "../../clouds";
import { graded, placed } from "../../cutouts";
import { flock, HILLS, journey, lake, landmark, SUMMIT } from "../../journey";
import { kite, rainbow } from "../../landmarks";
import { cloudSea } from "../../upper-zones";
import {
  BLUE,
  butterfly,
  CREAM,
  egg,
  EGG_BALLOONS,
  nearTulip,
  PINK,
  rabbit,
  SWALLOW,
  tulip,
  TULIP_FIELD,
  windmill,
  YELLOW,
} from "./pictures";
import { copse, GREAT_TREE, TREE } from "./trees";
import { FLYING_MEADOW, FLYING_MILL } from "./upper-pictures";
import { UPPER_ZONES } from "./upper-zones";

// The cakes are pink and blue, so the sky behind them is green, yellow or dark.
export const PALETTES: Palettes = {
  shore: "#ffe0b8 #fff0b0 #a8e0e0 #4078e0 #fff8e0 #7890d8 #ffe8b8 #2858b8",
  foothills: "#fff8e0 #e8fcf4 #78c8f8 #2870e0 #fffff4 #7890d8 #fffbe0 #284898",
  summit: "#fff0d0 #ffe0d8 #9898f0 #4040b8 #fff8ec #9890e8 #fff0e0 #5860d0",
  clouds: "#e8d8f8 #ffd8a8 #f8a8c4 #9c88e0 #fffaf0 #a8a0e8 #ffe0c0 #8080d8",
  storm: "#f0f0b8 #88c8b8 #286088 #1c2858 #f0f8d8 #386088 #f8f8b0 #10244c",
  mist: "#88e8e8 #6880e0 #40389c #201c60 #fff4fc #7868c8 #c8f0ff #281c70",
  sunset: "#ffd070 #ffa868 #e868a0 #403898 #ffe4c0 #8868a8 #ffc880 #502870",
  night: "#50a8d0 #2858a8 #1c2878 #0c0c44 #c8e4f8 #4858a0 #d8e8ff #142c68",
  orbit: "#30a8b8 #144070 #14184c #080620 #f4fff4 #3020a0 #ffc0e8 #201868",
  space: "#ffa8c8 #503898 #281858 #0c0824 #ffe0e8 #5850b0 #ffd890 #181858",
};

const MEADOW = { top: "#b0e898", side: "#b87c54" };
const TULIPS = [
  ...placed(tulip(YELLOW), -0.3, 0, 0.8),
  ...placed(tulip(PINK), 0.1, 0),
  ...placed(tulip(CREAM), 0.45, 0, 0.7),
];
const NODDING = { swayX: 0.03, tempo: 1.3, glow: 0.35 };
const SWAY = { ...NODDING, rate: 0.95 };

export const SCENERY = journey({
  lights: [
    { kind: "orb", zones: ["shore", "shore"], x: 2.6, y: 1.6, rate: -0.3, radius: 0.85, halo: 2.4, colour: "#fffdf0" },
    {
      kind: "cutouts",
      zones: ["summit", "summit"],
      shapes: graded(rainbow(["#ff88b0", "#ffc090", "#fff8a0", "#98f8c8", "#98c8ff"]), (_, y) => ({
        haze: Math.min(1, Math.max(0.1, 1.25 - 1.5 * y)),
      })),
      places: [[-2.7, -2.7, 8.5]],
      glow: 1,
    },
  ],
  // prettier-ignore
  landmarks: [
    flock("shore", SWALLOW, 0.6, 0.9),
    landmark("foothills", kite(YELLOW, PINK), [[3, -0.4, 1.3], [6, -1.6, 0.7]], { tempo: 1.2, swayY: 0.2, rate: 0.12, glow: 0.7 }),
    landmark("foothills", kite(CREAM, "#b090e8"), [[0.4, -0.6, 0.5]], { tempo: 1.5, rate: 0.08, glow: 0.7 }),
    landmark("summit", placed(butterfly("#ffb860", "#6848b8"), 0, 0, 1, 1, -0.07), [[-3, -1.9, 1]], { rate: 0.08, glow: 0.4, recedes: 0.5 }),
    landmark("summit", placed(butterfly("#90e8f0", "#7860d0"), 0, 0, 1, 1, -0.1), [[-3.6, -4.3, 0.42], [3.5, -0.1, -0.4], [-6.2, -1, 0.6]], { rate: 0.06, glow: 0.4, haze: 0.2 }),
    landmark("clouds", EGG_BALLOONS[0], [[-1.3, -1.5, 0.32], [-3.1, 0.5, 0.6], [6.2, -3.4, 0.5], [-5.5, 0.8, 0.7]], { haze: 0.35, rate: 0.08 }),
    landmark("clouds", EGG_BALLOONS[1], [[3.1, -0.7, 1.9]], { haze: 0.1, rate: 0.1 }),
  ],
  sea: cloudSea({
    rows: ["#e8f0ff #ffffff", "#a0b8f8 #fffcf4", "#5068d0 #b8d0ff"],
    far: CUMULUS,
    peak: FLYING_MEADOW,
    side: -1,
    near: FLYING_MILL,
  }),
  upper: UPPER_ZONES,
  summit: [
    {
      kind: "cutouts",
      shapes: GREAT_TREE,
      places: [[-4.1, 5.8, -0.92]],
      haze: 0.08,
      fog: [2, -5, 0.35],
      ...SUMMIT,
      rate: -0.17,
      gain: 0.003,
      zones: ["shore", "foothills"],
    },
  ],
  // prettier-ignore
  ranges: [
    { kind: "ridge", seed: 3, shape: "hill", base: -0.9, height: 1.9, spacing: 3.4, colour: "#68b8e8", haze: [0.42, 0.7], rate: 0.07, gain: 0.0026 },
    { kind: "ridge", seed: 8, shape: "hill", base: -1.9, height: 1.4, spacing: 3.4, colour: "#58c8b8", trees: { shapes: copse("#389ca8"), spacing: 1.3, size: 0.6 }, haze: [0.2, 0.45], rate: 0.1, gain: 0.0025 },
  ],
  // prettier-ignore
  ground: [
    { kind: "cutouts", shapes: windmill(-0.7), places: [[3.3, -4.5, 1.35], [1.8, -4.6, 0.65], [-6, -4.4, 1.2]], haze: 0.2, zones: ["foothills", "summit"], isSpeck: true, ...HILLS[0] },
    { kind: "ridge", seed: 12, shape: "hill", base: -4.7, height: 0.25, spacing: 3.6, colour: "#48b890", haze: [0.3, 0.35], mist: 0, ...HILLS[0], trees: { shapes: TREE, spacing: 1.2, size: 0.85 } },
    { kind: "cutouts", shapes: TULIP_FIELD, places: [[0, -4.8, 1]], ...HILLS[0] },
    { kind: "ridge", shape: "hill", base: -9.2, height: 1.2, spacing: 4.6, colour: "#208878", haze: [0, 0], ...HILLS[1] },
    { kind: "cutouts", shapes: nearTulip("#f82868", "#105860"), places: [[-3.7, -9.8, 4.4], [3.9, -9.8, -3.6], [6.4, -9.8, 3]], ...HILLS[1], ...NODDING },
    { kind: "cutouts", shapes: nearTulip("#a838c0", "#105860"), places: [[2.7, -10.2, -2.4], [-2.4, -10.2, 2.8], [-5.6, -9.8, 3]], ...HILLS[1], ...NODDING },
    ...lake(
      {
        seed: 9,
        height: 0.6,
        spacing: 3.2,
        colour: "#309880",
        haze: [0.05, 0.1],
        trees: { shapes: TREE, spacing: 1.1, size: 0.9 },
      },
      { colour: "#38a0e8", mirrored: "#2888a0", sunX: 2.6 },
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
      places: [[-4.3, 0.3, 1.3], [3.7, 0.3, -1.5]],
      grounded: true,
    },
    {
      kind: "cutouts",
      shapes: rabbit(CREAM),
      places: [[-2.2, 0.2, 1.6], [-3.2, 0.3, 0.9]],
      grounded: true,
      glow: 0.5,
    },
    {
      kind: "cutouts",
      shapes: egg(BLUE, CREAM),
      places: [[1.65, 0.3, 0.75], [-5.2, 0.15, 0.7]],
      grounded: true,
    },
    {
      kind: "cutouts",
      shapes: egg(PINK, YELLOW),
      places: [[2.3, 0.15, 1.2]],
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
