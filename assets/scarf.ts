import type { Model } from "../src/scene/model";

/** A band around the neck, with a tail that blows in the wind. It pales when the penguin's jump is spent. */
export function scarf(colour: string, tail: string): Model {
  return [
    {
      at: [0, 0.665, 0],
      size: [0.625, 0.078, 0.565],
      tube: 0.14,
      isWorn: true,
      pitch: -0.06,
      colour,
      glow: 0.15,
      joint: "cloth",
    },
    { at: [-0.44, 0.64, -0.39], size: [0.1, 0.1, 0.09], colour, glow: 0.15, joint: "cloth" },
    {
      at: [-0.8, 0.54, -0.38],
      size: [0.085, 0.4, 0.03],
      boxy: 0.35,
      taper: -0.2,
      roll: 1.85,
      colour: tail,
      glow: 0.2,
      joint: "tail",
      pivot: [-0.44, 0.64, -0.39],
    },
  ];
}
