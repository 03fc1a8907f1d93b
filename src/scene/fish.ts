import type { Model } from "./model";

const FIN = { sides: 5, colour: "#ffb840", glow: 0.6 };

/** It heads right. Like every figure, it turns about a height of 0.62. */
export const FISH: Model = [
  { at: [-0.62, 0.62, 0], size: [0.3, 0.22, 0.05], taper: 0.8, roll: -1.57, ...FIN },
  { at: [-0.05, 0.92, 0], size: [0.2, 0.14, 0.04], taper: 0.5, roll: 0.5, ...FIN },
  {
    at: [0, 0.62, 0],
    size: [0.52, 0.32, 0.18],
    sides: 12,
    colour: "#ff6a28",
    glow: 0.6,
    markings: [
      { at: [0.25, 0.06], size: [0.12, 0.12], colour: "#ffffff", glow: 1 },
      { at: [0.27, 0.06], size: [0.06, 0.06], colour: "#14122a", glow: 1 },
    ],
  },
];
