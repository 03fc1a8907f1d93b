import type { Palettes } from "../../../src/scene/paint";
import { CUMULUS } from "../../clouds";
import { placed } from "../../cutouts";
import { flock, HILLS, journey, lake, landmark, nearTrees, ROPE, SUMMIT } from "../../journey";
import { balloon } from "../../landmarks";
import { cloudSea } from "../../upper-zones";
import {
  CABLE_CARS,
  crystals,
  farPine,
  FLUKE,
  GLIDER,
  GULL,
  ICEBERG,
  IGLOO,
  MOUNTAIN,
  OBSERVATORY,
  pine,
  PINE,
  SKERRY,
  WHITE,
} from "./pictures";
import { FLAGGED_PEAK, TWIN_PEAKS } from "./upper-pictures";
import { UPPER_ZONES } from "./upper-zones";

// The ice is blue and white, so the sky behind it never is.
export const PALETTES: Palettes = {
  shore: "#ffc0b0 #ffcca8 #ec8cbc #3a3f96 #fff0e4 #9c8cdc #ffc8c8 #3c48c0",
  foothills: "#c8e0ff #ffe4dc #88d0f8 #1c78d8 #fffaf4 #90a0f0 #fff8d8 #106898",
  summit: "#ffe0c0 #f8c0c8 #7080e0 #202c90 #ffece0 #8880e0 #ffd8d0 #5850b8",
  clouds: "#ffd8c0 #ffb098 #f490b8 #7070d8 #fff6ea #dc94c4 #ffd0c0 #c078b8",
  storm: "#a0bce8 #6880c8 #3c4490 #282860 #e4ecff #5860a8 #c0d0ff #181c48",
  mist: "#e0f4dc #8cccbc #4c9ca8 #245888 #fcfff0 #5878a8 #e8ffd8 #246878",
  sunset: "#ffb860 #fc8452 #c03c7c #35206c #ffdcb4 #a05098 #ffb070 #682c78",
  night: "#5c3c98 #32307c #131b52 #050a26 #b8d8f8 #5050a8 #70f8c8 #201c58",
  orbit: "#2868d0 #10307c #081238 #02040f #f0f6ff #283880 #90e8ff #0c1c60",
  space: "#ffb0b0 #782c90 #190c40 #070418 #ffe4f4 #604098 #ffa8e0 #2c1458",
};

const ICE = { top: "#ffffff", side: "#70d0f8" };

export const SCENERY = journey({
  lights: [
    { kind: "orb", zones: ["shore", "shore"], x: -2.4, y: 1.5, rate: -0.3, radius: 0.85, halo: 2.3, colour: "#fffbe0" },
    { kind: "orb", zones: ["summit", "summit"], x: -2.5, y: -3.3, radius: 1.05, halo: 2.1, colour: "#fff8d8" },
  ],
  // prettier-ignore
  landmarks: [
    flock("shore", GULL, 0.5, 0.8),
    landmark("summit", placed(GLIDER, 0, 0, 1, 1, 0.03), [[-2.3, -0.4, 1.75]], { haze: 0.06, swayX: 0.35 }),
    landmark("summit", placed(GLIDER, 0, 0, -1, 1, -0.03), [[1.3, -0.3, 0.5], [-5.9, 0.8, 0.6]], { haze: 0.4, swayX: 0.35, rate: 0.1 }),
    landmark("clouds", balloon(["#a078e0", WHITE], 3), [[1.1, -1.6, 0.3], [2.9, 0.4, 0.55], [-5.9, -3.4, 0.5], [5.5, 0.8, 0.7], [-1.6, -5.2, 0.17]], { haze: 0.4, rate: 0.08 }),
    landmark("clouds", balloon(["#f05070", "#fff0e8"], 11, ["#7850c0", "#ffc860"]), [[-3.3, -0.2, 2.2]], { haze: 0.1, rate: 0.1 }),
  ],
  sea: cloudSea({
    rows: ["#f0e8ff #ffffff", "#b8a8f0 #ffffff", "#6058c0 #c8b8f8"],
    far: CUMULUS,
    peak: TWIN_PEAKS,
    side: 1,
    near: placed(FLAGGED_PEAK, 0.1, 0, 1.1),
  }),
  upper: UPPER_ZONES,
  summit: [
    {
      kind: "cutouts",
      shapes: [...MOUNTAIN, ...placed(OBSERVATORY, 0, 0, 0.78)],
      places: [[3.7, 3.6, 1]],
      haze: 0.04,
      fog: [2.2, -3.4, 0.55],
      ...SUMMIT,
    },
    landmark("foothills", CABLE_CARS, [[0, 0.7, 1]], { ...ROPE, haze: 0.1 }),
  ],
  ranges: [
    {
      kind: "ridge",
      seed: 5,
      shape: "peak",
      base: -1.4,
      height: 3.3,
      spacing: 3.3,
      colour: "#7c88ec",
      cap: "#ffffff",
      haze: [0.36, 0.66],
      rate: 0.04,
      gain: 0.0042,
    },
    {
      kind: "ridge",
      seed: 2,
      shape: "hill",
      base: -1.5,
      height: 0.9,
      spacing: 3,
      colour: "#5870e0",
      haze: [0.24, 0.36],
      mist: 0.6,
      rate: 0.1,
      gain: 0.0025,
      trees: { shapes: farPine("#5870e0"), spacing: 0.2, size: 0.55 },
    },
  ],
  ground: [
    {
      kind: "ridge",
      shape: "hill",
      base: -5,
      height: 1.1,
      spacing: 3.6,
      colour: "#c0e4e8",
      haze: [0.2, 0.3],
      ...HILLS[0],
      trees: { shapes: pine("#3878c0", 2), spacing: 0.3, size: 0.95 },
    },
    {
      kind: "ridge",
      seed: 4,
      shape: "hill",
      base: -8,
      height: 1.5,
      spacing: 4.6,
      colour: "#ffffff",
      haze: [0.04, 0.12],
      ...HILLS[1],
      trees: { shapes: PINE, spacing: 0.8, size: 1.8 },
    },
    nearTrees(pine("#104868", 6, WHITE), 5.6),
    ...lake(
      {
        seed: 6,
        height: 0.5,
        spacing: 3.6,
        colour: "#7068d8",
        haze: [0.05, 0.1],
        trees: { shapes: farPine("#5050b8"), spacing: 0.35, size: 0.62 },
      },
      { colour: "#4064ec", mirrored: "#4c50c8", sunX: -2.4 },
    ),
    { kind: "cutouts", shapes: SKERRY, places: [[-3.8, -0.55, 1.1]], rate: 0.6, haze: 0.2 },
    { kind: "floes", below: [0.25, 1], spacing: 3, ...ICE },
    { kind: "floes", seed: 2, below: [3.6, 3.9], spacing: 5.5, ...ICE },
    { kind: "cutouts", shapes: FLUKE, places: [[2.6, -5.9, 0.6]], rate: 1.25, swayY: 0.03 },
    {
      kind: "cutouts",
      shapes: ICEBERG,
      places: [
        [-3.3, -6.1, 1],
        [6.3, -6.3, 1.8],
      ],
      rate: 1.25,
      glow: 0.2,
    },
    { kind: "floor", seed: 3, ...ICE },
    { kind: "cutouts", shapes: IGLOO, places: [[1.9, 0.45, 1.3]], grounded: true, glow: 0.3 },
    {
      kind: "cutouts",
      shapes: crystals("#8fe0ff"),
      places: [
        [-1.95, 0.5, 0.5],
        [3.5, 0.35, 0.4],
        [-4.75, 0.2, 0.6],
        [4.7, 0.25, 0.7],
      ],
      grounded: true,
      glow: 0.3,
    },
  ],
  weather: [
    { kind: "weather", zones: ["shore", "summit"], size: 0.075, fall: 1.3, wind: 0.3, density: 3, squash: 1 },
    { kind: "weather", zones: ["storm", "storm"], size: 0.4, fall: 11, wind: 7, density: 4.5, squash: 0.05 },
    { kind: "weather", zones: ["mist", "night"], size: 0.06, fall: 0.4, wind: 0.2, density: 1.5, squash: 1 },
  ],
});
