import type { Palettes } from "../../../src/scene/paint";
import { beams, CLOUD } from "../../clouds";
import { placed, styled } from "../../cutouts";
import { flock, HILLS, journey, lake, landmark, nearTrees, SUMMIT } from "../../journey";
import { balloon } from "../../landmarks";
import { cloudSea } from "../../upper-zones";
import {
  BARQUE,
  CAMEL,
  FALCON,
  FELUCCA,
  GREAT_FALCON,
  OBELISK,
  PALM,
  palm,
  pyramid,
  REEDS,
  WATER_LILY,
} from "./pictures";
import { SKY_TEMPLE, SPIRES } from "./upper-pictures";
import { UPPER_ZONES } from "./upper-zones";

// The blocks are pale sandstone, so the sky behind them is a cool or a deep colour.
export const PALETTES: Palettes = {
  shore: "#e87850 #ffb050 #f88890 #6050c0 #fff0d8 #a85c80 #ffc890 #684888",
  foothills: "#ffc898 #ffe4b8 #58c0dc #1274b4 #fffcec #b06480 #fff8d8 #702848",
  summit: "#ffb868 #ffd090 #3890b8 #142c78 #fff4e0 #b06890 #ffe8b0 #483088",
  clouds: "#ffd8a0 #f8a8a0 #9888dc #3060b8 #fff8e0 #d080a0 #ffe0b8 #6048a0",
  storm: "#ffc070 #f09860 #a84860 #401c48 #ffd8a8 #844878 #ffa870 #501840",
  mist: "#e8f0c0 #78c4ac #38909c #1c507c #fffce8 #7078a0 #f0ffc8 #206860",
  sunset: "#ffa038 #d8442e #8f2044 #2c1238 #ffd0a0 #8c3c5c #ffa850 #58142c",
  night: "#2a7c94 #124870 #0b2350 #050c28 #b4d0ec #344c88 #90d8ff #142878",
  orbit: "#a84880 #382070 #10103c #04040f #fff4e0 #481870 #ffd090 #301058",
  space: "#18889c #0c4068 #081c3c #040814 #fff0d8 #485880 #ffb070 #141c48",
};

const BEHIND_SUMMIT = { ...SUMMIT, zones: ["summit", "summit"], exits: false } as const;
const SAND = "#e8904c";
const BANK = { top: "#f8b060", side: "#a85840" };

export const SCENERY = journey({
  lights: [
    { kind: "orb", zones: ["shore", "shore"], x: -2.6, y: 1.9, rate: -0.3, radius: 1, halo: 2.1, colour: "#fffbe2" },
    // The sun stands behind the pyramid's tip.
    {
      kind: "cutouts",
      shapes: beams(
        "#fff8d0",
        5,
        0.4,
        [
          [1.6, 0.13],
          [2.05, 0.1],
          [2.5, 0.13],
          [2.95, 0.1],
        ],
        1.2,
      ),
      places: [[3.7, 3.5, 1]],
      ...BEHIND_SUMMIT,
    },
    { kind: "orb", x: 3.7, radius: 1.25, halo: 1.3, colour: "#fffce0", ...BEHIND_SUMMIT, y: SUMMIT.y + 3.5 },
  ],
  // prettier-ignore
  landmarks: [
    flock("shore", FALCON, -0.5, 0.9),
    landmark("foothills", balloon(["#f07858", "#ffe0a0"], 9, ["#2878c0"]), [[-2.7, -0.5, 1.15]], { rate: 0.12, haze: 0.08 }),
    landmark("foothills", balloon(["#ff9878", "#fff0d0"], 3), [[0.9, -1.1, 0.36], [-3.9, -4.3, 0.22], [-5.8, -0.6, 0.6]], { rate: 0.08, haze: 0.25, glow: 0.4 }),
    landmark("summit", placed(GREAT_FALCON, 0, 0, 1, 1, -0.06), [[-2.2, -1.2, 1.2]], { swayY: 0.25, swayX: 0.3, rate: 0.1, haze: 0.14 }),
    landmark("clouds", BARQUE, [[1.9, 0, 0.45], [5.5, 0.8, 0.6], [-6, -3.4, 0.5]], { haze: 0.4, rate: 0.06 }),
    landmark("clouds", [...placed(BARQUE, 0, 0, 1, 1, 0.012), ...placed(styled(CLOUD, { glow: 0.8 }), -0.4, -1.15, 0.85)], [[-2.5, -0.7, 1.05]], { haze: 0.08, rate: 0.08, glow: 0.2 }),
  ],
  sea: cloudSea({
    rows: ["#ffd8c8 #fffcf0", "#c880b0 #ffe8d0", "#483890 #c888c0"],
    far: SKY_TEMPLE,
    peak: [...placed(pyramid(3, 0), -0.35, 0, 0.7), ...pyramid(5, 0)],
    side: 1,
    near: SPIRES,
  }),
  upper: UPPER_ZONES,
  summit: [
    { kind: "cutouts", shapes: pyramid(16, 0.18, ["#f0985c", "#ec9258"]), places: [[3.7, -7.3, 11.2]], ...SUMMIT },
  ],
  ranges: [
    {
      kind: "cutouts",
      shapes: pyramid(1, 0.2),
      places: [
        [-3.4, -1.2, 3.2],
        [-4.9, -1.2, 2.4],
        [8.4, -1.2, 2.4],
        [-13, -1.2, 2.8],
      ],
      rate: 0.08,
      gain: 0.0032,
    },
    {
      kind: "ridge",
      seed: 2,
      shape: "dune",
      base: -0.9,
      height: 1.3,
      spacing: 2.8,
      colour: SAND,
      haze: [0.2, 0.3],
      mist: 0.7,
      rate: 0.08,
      gain: 0.0032,
    },
    {
      kind: "cutouts",
      shapes: CAMEL,
      places: [
        [-3.5, -0.6, 0.6],
        [-2.8, -0.65, 0.6],
        [-2.15, -0.6, 0.5],
      ],
      haze: 0.1,
      rate: 0.08,
      gain: 0.0032,
      swayX: 0.15,
      tempo: 0.15,
    },
    {
      kind: "ridge",
      seed: 8,
      shape: "dune",
      base: -3.3,
      height: 1,
      spacing: 4,
      colour: "#d87848",
      haze: [0.05, 0.15],
      rate: 0.1,
      gain: 0.0034,
    },
  ],
  ground: [
    {
      kind: "ridge",
      shape: "dune",
      base: -4.9,
      height: 1.5,
      spacing: 3.6,
      colour: SAND,
      haze: [0.03, 0.12],
      ...HILLS[0],
    },
    {
      kind: "ridge",
      shape: "dune",
      base: -8.4,
      height: 2.2,
      spacing: 4.6,
      colour: "#b85838",
      haze: [0, 0],
      ...HILLS[1],
      trees: { shapes: palm(5, "#883848", "#883848"), spacing: 3.6, size: 1.5 },
    },
    nearTrees(palm(13, "#582848", "#482040"), 4.6),
    ...lake(
      {
        seed: 1,
        height: 0.4,
        spacing: 3,
        colour: "#3f8860",
        haze: [0.1, 0.15],
        trees: { shapes: PALM, spacing: 1.4, size: 0.95 },
      },
      { colour: "#08b0f0", mirrored: "#146878", sunX: -2.6 },
    ),
    {
      kind: "cutouts",
      shapes: FELUCCA,
      places: [
        [2.3, -0.95, 0.6],
        [-6.4, -1, -0.7],
        [7.6, -0.85, 0.5],
      ],
      rate: 0.69,
      swayX: 0.3,
      tempo: 0.2,
      haze: 0.15,
    },
    {
      kind: "cutouts",
      shapes: WATER_LILY,
      places: [
        [-1.4, -5.6, 0.8],
        [1.9, -6.3, 1.1],
        [-0.7, -7.4, 1.3],
      ],
      rate: 1.25,
      swayY: 0.03,
      glow: 0.3,
    },
    {
      kind: "cutouts",
      shapes: REEDS,
      places: [
        [-3.8, -9.4, 4],
        [4, -9.4, -3.5],
      ],
      rate: 1.25,
    },
    { kind: "floor", seed: 3, ...BANK },
    {
      kind: "cutouts",
      shapes: palm(6),
      places: [
        [-4.5, 0.25, 1.9],
        [4.9, 0.1, -2.1],
      ],
      grounded: true,
    },
    {
      kind: "cutouts",
      shapes: OBELISK,
      places: [[2.3, 0.3, 1.9]],
      grounded: true,
    },
  ],
  weather: [
    {
      kind: "weather",
      zones: ["shore", "summit"],
      colour: "#ffe2a8",
      size: 0.075,
      fall: 0.45,
      wind: 3.6,
      density: 2.5,
      squash: 0.4,
    },
    {
      kind: "weather",
      zones: ["storm", "storm"],
      colour: "#ffd090",
      size: 0.4,
      fall: 2,
      wind: 13,
      density: 3,
      squash: 0.05,
    },
    {
      kind: "weather",
      zones: ["mist", "night"],
      colour: "#ffe9a8",
      size: 0.06,
      fall: 0.3,
      wind: 0.4,
      density: 1.5,
      squash: 1,
    },
  ],
});
