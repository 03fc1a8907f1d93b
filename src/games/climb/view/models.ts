import { outlined } from "../../../scene/outlines";
import type { Model } from "../../../scene/model";
import { TRAITS } from "../kinds";
import { DANGER_KINDS, TRAIT_KINDS, type Booster, type DangerKind, type Trait } from "../rules/kinds";

/** A theme's climb.ts. A danger is centred on y = 0.5 and about 1.3 wide; a booster stands on y = 0. */
export type ClimbModels = Record<DangerKind | Booster, Model>;

export type PropName = keyof ClimbModels | Trait;

/** Outlines the dangers, and adds a model for each trait: the theme's monster with that trait's parts. */
export function withTraits(models: ClimbModels): Record<PropName, Model> {
  const dangers = [
    ...DANGER_KINDS.map((kind) => [kind, models[kind]] as const),
    ...TRAIT_KINDS.map((trait) => [trait, [...models.monster, ...TRAITS[trait].parts]] as const),
  ];
  return {
    ...models,
    ...Object.fromEntries(dangers.map(([name, model]) => [name, outlined(model, "danger")])),
  } as Record<PropName, Model>;
}
