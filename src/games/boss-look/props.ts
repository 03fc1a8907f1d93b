import { DEPTHS } from "../../scene/depths";
import { POSE } from "../../scene/figures";
import type { Model } from "../../scene/model";
import { outlined } from "../../scene/outlines";
import type { World } from "../../scene/world";
import { MIDDLE } from "./figure";

/** Shows a model for one frame, with its middle at a place. */
export type Prop = (x: number, y: number, size: number, tilt?: number) => void;

export function addProp({ figures }: World, model: Model, depth: number = DEPTHS.carried): Prop {
  const figure = figures.add(model, depth);
  return (x, y, size, tilt = 0) => {
    figure.show(x, y - MIDDLE * size, size);
    figure.pose[POSE.tilt] = tilt;
  };
}

/** One unit across. */
export const SNOWBALL: Model = outlined(
  [
    {
      at: [0, MIDDLE, 0],
      size: [0.5, 0.5, 0.5],
      colour: "#ffffff",
      glow: 0.55,
      markings: [
        { at: [0.18, 0.16], size: [0.1, 0.07], colour: "#c4dcf4" },
        { at: [-0.2, -0.12], size: [0.13, 0.08], colour: "#c4dcf4" },
      ],
    },
  ],
  "hero",
);
