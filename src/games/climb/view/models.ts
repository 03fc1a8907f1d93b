import type { Model } from "../../../scene/model";
import { TRAITS } from "../kinds";
import { TRAIT_KINDS, type Booster, type DangerKind, type Trait } from "../rules/kinds";

/** A theme's climb.ts. A danger is centred on y = 0.5 and about 1.3 wide; a booster stands on y = 0. */
export type ClimbModels = Record<DangerKind | Booster, Model>;

export type PropName = keyof ClimbModels | Trait;

/** Adds a model for each trait: the theme's monster with that trait's parts. */
export function withTraits(models: ClimbModels): Record<PropName, Model> {
  const monsters = TRAIT_KINDS.map((trait) => [trait, [...models.monster, ...TRAITS[trait].parts]]);
  return { ...models, ...Object.fromEntries(monsters) };
}
