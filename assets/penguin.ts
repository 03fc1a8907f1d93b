import { faces } from "./characters/faces";
import { warble } from "../src/audio/effects";
import type { Character } from "../src/scene/character";
import type { Model } from "../src/scene/model";

const COAT = "#263166";
const WHITE = "#ffffff";
const ORANGE = "#ff9d22";
const EYE = [0.175, 0.27] as const;

/** The bare penguin, 1.15 wide and 1.35 tall. A theme dresses it. */
const BODY: Model = [
  {
    at: [0, 0.7, 0],
    size: [0.565, 0.66, 0.5],
    taper: 0.13,
    boxy: 0.08,
    colour: COAT,
    markings: [
      { at: [0, -0.24], size: [0.41, 0.35], colour: WHITE, glow: 0.2 },
      { at: [0, 0.13], size: [0.39, 0.19], colour: WHITE, glow: 0.2 },
      { at: [0.165, 0.26], size: [0.215, 0.235], colour: WHITE, glow: 0.2, paired: true },
      { at: [0.295, 0.135], size: [0.07, 0.045], colour: "#ffb0b8", glow: 0.4, paired: true },
      { at: EYE, size: [0.084, 0.108], colour: "#10142e", glow: 0.8, joint: "eye", paired: true },
      { at: [0.15, 0.31], size: [0.033, 0.036], pivot: EYE, colour: WHITE, glow: 1, joint: "eye" },
      { at: [-0.2, 0.31], size: [0.033, 0.036], pivot: [-EYE[0], EYE[1]], colour: WHITE, glow: 1, joint: "eye" },
      ...faces(...EYE),
    ],
  },
  // The open mouth, the beak, flippers, feet and tuft.
  { at: [0, 0.775, -0.52], size: [0.075, 0.07, 0.04], colour: "#c0284c", glow: 0.7, joint: "mouth" },
  { at: [0, 0.865, -0.54], size: [0.105, 0.13, 0.062], taper: 0.5, pitch: -1.85, colour: ORANGE, glow: 0.35 },
  {
    at: [0.6, 0.43, 0],
    size: [0.1, 0.29, 0.17],
    taper: -0.3,
    roll: 0.36,
    sides: 6,
    colour: COAT,
    joint: "wing",
    pivot: [0.49, 0.66, 0],
    paired: true,
  },
  { at: [0.2, 0.07, -0.2], size: [0.17, 0.07, 0.26], sides: 8, colour: ORANGE, glow: 0.3, joint: "foot", paired: true },
  { at: [0.03, 1.41, 0], size: [0.04, 0.11, 0.04], taper: 0.6, roll: -0.35, colour: COAT },
  { at: [-0.05, 1.39, 0], size: [0.035, 0.085, 0.035], taper: 0.6, roll: 0.5, colour: COAT },
  // A drop of sweat, which shows only when it is worried.
  { at: [0.47, 1.2, -0.35], size: [0.07, 0.11, 0.07], taper: 0.7, colour: "#9fe6ff", glow: 0.6, joint: "sweat" },
];

const STILL = { stretch: 0, wings: 0, flail: 0, eyes: 1, wind: 0 };

export const PENGUIN: Character = {
  body: BODY,
  fit: {},
  secondColours: { [COAT]: "#7d4a2b" },
  gait: { sway: 0, tempo: 0, somersault: 0 },
  voice: (target) => warble(target, 2, 0.08, 620, 820, 0.1, 1.1),
  stances: {
    standing: STILL,
    worried: { ...STILL, wings: 0.6, flail: 0.14, eyes: 1.3 },
    cheering: { ...STILL, wings: 2.1, flail: 0.2, wind: -0.9 },
    rising: { ...STILL, stretch: 0.3, wings: 1.9, eyes: 1.15, wind: -1.3 },
    falling: { ...STILL, stretch: 0.08, wings: 1.45, flail: 0.22, wind: 1.6 },
    tumbling: { ...STILL, wings: 1.4, flail: 0.8, wind: 1 },
    lying: { ...STILL, stretch: -0.16, wings: 0.7, wind: -0.6 },
  },
};
