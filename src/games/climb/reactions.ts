import { BOOSTERS, PLATFORMS, type Reaction } from "./kinds";
import { BOOSTER_KINDS, PLATFORM_KINDS, PLATFORM_RULES, type Booster, type PlatformEvent } from "./rules/kinds";

/** One part of the reaction to each event that a platform or a booster emits. */
export function reactionsBy<Part extends keyof Reaction>(part: Part): Record<PlatformEvent | Booster, Reaction[Part]> {
  return Object.fromEntries([
    ...PLATFORM_KINDS.map((kind) => [PLATFORM_RULES[kind].event, PLATFORMS[kind].reaction[part]]),
    ...BOOSTER_KINDS.map((kind) => [kind, BOOSTERS[kind].reaction[part]]),
  ]);
}
