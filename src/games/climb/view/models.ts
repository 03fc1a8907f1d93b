import { times } from "../../../scene/geometry";
import type { Model, Part } from "../../../scene/model";
import type { Booster, DangerKind, Trait } from "../rules/entities";

/** A theme's climb.ts. A danger is centred on y = 0.5 and about 1.3 wide; a booster stands on y = 0. */
export type ClimbModels = Record<DangerKind | Booster, Model>;

export type PropName = keyof ClimbModels | Trait;

const STEEL = { colour: "#c8d4ec", glow: 0.3 };

/** What each trait adds to a theme's monster. */
const TRAIT_PARTS: Record<Trait, Model> = {
  /** Horns. */
  chaser: [
    {
      at: [0.4, 1.12, -0.1],
      size: [0.13, 0.32, 0.1],
      taper: 0.95,
      roll: -0.45,
      sides: 7,
      colour: "#ff3848",
      glow: 0.7,
      paired: true,
    },
  ],
  /** A shield underneath, where snowballs come from. */
  shielded: [
    { at: [0, 0.1, -0.2], size: [0.66, 0.22, 0.42], taper: -0.5, sides: 14, ...STEEL },
    { at: [0, 0.06, -0.62], size: [0.12, 0.1, 0.05], colour: "#ffd23f", glow: 0.5 },
  ],
  /** Spikes on top, where feet come from. */
  spiky: times(5, (i): Part => {
    const angle = 0.5 * (i - 2);
    return {
      at: [0.62 * Math.sin(angle), 0.5 + 0.62 * Math.cos(angle), -0.15],
      size: [0.11, 0.26, 0.08],
      taper: 0.98,
      roll: -angle,
      sides: 5,
      ...STEEL,
    };
  }),
};

export function withTraits(models: ClimbModels): Record<PropName, Model> {
  const { chaser, shielded, spiky } = TRAIT_PARTS;
  const { monster } = models;
  return {
    ...models,
    chaser: [...monster, ...chaser],
    shielded: [...monster, ...shielded],
    spiky: [...monster, ...spiky],
  };
}
