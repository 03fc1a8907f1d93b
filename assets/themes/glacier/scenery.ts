import type { Palettes } from "../../../src/scene/paint";
import { flock, journey, landmark, middleLandmarks, SUMMIT } from "../../journey";
import { airship, balloon, bird, kite, planet } from "../../landmarks";
import { pinnacle } from "../../upper-zones";
import { BEACON, CABLE_CARS, CRYSTALS, GROVE, MOON, OBSERVATORY, PINE, SKERRY, STATION, WHALE } from "./pictures";

// The ice is blue and white, so the sky behind it never is.
export const PALETTES: Palettes = {
  shore: "#ffc0b0 #ffcca8 #ec8cbc #3a3f96 #fff0e4 #9c8cdc",
  foothills: "#d8f0f8 #fff0b8 #8cd8e0 #2484c8 #fffff4 #80a0e0",
  summit: "#f4d4f0 #d8b0ec #8898f0 #2a50c8 #fff6f0 #9088e0",
  clouds: "#ffd8c0 #ffb098 #f490b8 #7070d8 #fff6ea #dc94c4",
  storm: "#6078b0 #485894 #2c3470 #181c44 #dce4f8 #6068a0",
  mist: "#c4dccc #94bcb0 #5f929c #30547a #f0fff0 #7c9cb8",
  sunset: "#ffb860 #fc8452 #c03c7c #35206c #ffdcb4 #a05098",
  night: "#5c3c98 #32307c #131b52 #050a26 #9cc4e4 #40408c",
  orbit: "#2868d0 #10307c #081238 #02040f #f0f6ff #4458a0",
  space: "#742880 #40186c #190c40 #070418 #ffe4f4 #604098",
};

const ICE = { top: "#ffffff", side: "#70d0f8" };
const GULL = bird("#3a3468");
const STRIPES = ["#f0484e", "#ffffff", "#f0484e", "#ffffff", "#f0484e"];

export const SCENERY = journey({
  lights: [
    { kind: "orb", zones: ["shore", "shore"], x: -2.4, y: 1.5, rate: 0.08, radius: 0.85, halo: 2.3, colour: "#fffbe0" },
    { kind: "aurora", zones: ["night", "night"], pinY: 0.24, tall: 3, colour: "#4dffb0", crown: "#6a6cff" },
  ],
  landmarks: [
    flock("shore", GULL, 0.5, -0.6),
    flock("summit", GULL, -0.6, 1),
    flock("sunset", GULL, 0.5, -1.5),
    ...middleLandmarks({
      balloons: [balloon(["#28b8c8", "#ffe08a", "#28b8c8"]), balloon(STRIPES)],
      kite: kite("#ffd23f", "#f0484e"),
      islands: [GROVE, BEACON],
    }),
    landmark("sunset", airship(STRIPES, "#46508c"), [[2.2, -0.2, 1.3]], { swayX: 0.4, tempo: 0.3 }),
    landmark("night", MOON, [[3.2, 1.6, 0.55]]),
    landmark("night", WHALE, [[-2.4, 0, -1.2]], { swayY: 0.3 }),
    landmark("orbit", STATION, [[2.4, -0.4, 1.15]]),
    landmark("orbit", MOON, [[-3.2, 0.8, 0.5]]),
    landmark("space", planet(["#f09a70", "#ffd8a0", "#f8b880", "#ffe8c0", "#f09a70"], "#ffe8f0"), [[-2.2, -0.3, 1.35]]),
    landmark("space", MOON, [
      [3.2, -1.5, 0.3],
      [7, 0.6, 0.6],
    ]),
  ],
  pinnacle: pinnacle("#6f78b0", "#ffffff", PINE),
  world: { colour: "#3c94f0", land: "#70c890" },
  summit: [
    {
      kind: "ridge",
      seed: 3,
      shape: "peak",
      only: 2.9,
      base: -5.1,
      height: 9.4,
      spacing: 6,
      colour: "#8890f4",
      cap: "#ffffff",
      haze: [0.12, 0.85],
      ...SUMMIT,
    },
    { kind: "cutouts", shapes: OBSERVATORY, places: [[2.9, 3.85, 0.8]], haze: 0.25, ...SUMMIT },
    landmark("foothills", CABLE_CARS, [[0, 0.6, 1]], { rate: 0.62, swayX: 0, swayY: 0.04, recedes: true }),
  ],
  ground: [
    {
      kind: "ridge",
      seed: 5,
      shape: "peak",
      base: -1.4,
      height: 3.7,
      spacing: 3.3,
      colour: "#8890f0",
      cap: "#ffffff",
      haze: [0.42, 0.56],
      rate: 0.06,
      gain: 0.002,
    },
    {
      kind: "ridge",
      seed: 2,
      shape: "peak",
      base: -1,
      height: 1.6,
      spacing: 2.2,
      colour: "#6874ec",
      cap: "#f0f0ff",
      haze: [0.3, 0.4],
      rate: 0.1,
      gain: 0.0025,
    },
    {
      kind: "ridge",
      shape: "hill",
      base: -5,
      height: 1.1,
      spacing: 3.6,
      colour: "#d8ecff",
      haze: [0.18, 0.28],
      from: 22,
      rate: 0.12,
      gain: 0.006,
      trees: { shapes: PINE, spacing: 0.6, size: 1.1 },
    },
    {
      kind: "ridge",
      shape: "hill",
      base: -8,
      height: 1.5,
      spacing: 4.6,
      colour: "#ffffff",
      haze: [0.04, 0.12],
      from: 22,
      rate: 0.2,
      gain: 0.006,
      trees: { shapes: PINE, spacing: 1.1, size: 2 },
    },
    { kind: "water", colour: "#4064ec", sunX: -2.4 },
    { kind: "cutouts", shapes: SKERRY, places: [[-3.7, -0.6, 1.25]], rate: 0.62, haze: 0.2 },
    { kind: "floes", below: [0.25, 1], spacing: 3, ...ICE },
    { kind: "floes", below: [4.6, 5.4], spacing: 4.4, ...ICE },
    { kind: "floor", seed: 3, ...ICE },
    {
      kind: "cutouts",
      shapes: CRYSTALS,
      places: [
        [-3.2, 0.42, 0.5],
        [3.3, 0.4, 0.4],
        [-4.75, 0.2, 0.6],
        [4.7, 0.25, 0.7],
      ],
      grounded: true,
      glow: 0.3,
    },
  ],
  weather: [
    { kind: "weather", zones: ["shore", "summit"], size: 0.075, fall: 1.3, wind: 0.3, density: 3, squash: 1 },
    { kind: "weather", zones: ["storm", "storm"], size: 0.4, fall: 11, wind: 7, density: 4, squash: 0.05 },
    { kind: "weather", zones: ["mist", "night"], size: 0.06, fall: 0.4, wind: 0.2, density: 1.5, squash: 1 },
  ],
});
