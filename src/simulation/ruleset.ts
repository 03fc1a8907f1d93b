import type { Course } from "./course";
import type { Run } from "./run";
import { isTuned, type Setup } from "./setup";
import type { Tuning } from "./tuning";

/**
 * Every tuning value of one game, and the generator of its endless course. A released ruleset never changes, because
 * links and records depend on it: docs/rulesets.md says how to make a new one.
 */
export interface Ruleset<T extends Tuning = Tuning, C extends Course = Course> {
  readonly id: number;
  readonly tuning: T;
  /** Keys that only an earlier ruleset reads. */
  readonly unused?: readonly string[];
  generate(seed: string, tuning: T): C;
}

/** What stays the same from tick to tick. */
export type Conditions<R extends Run> = Pick<R, "tuning" | "course">;

export function rulesetOf<R extends Ruleset>(rulesets: readonly R[], id: number): R {
  const ruleset = rulesets.find((each) => each.id === id);
  if (!ruleset) throw new Error(`There is no ruleset ${id}`);
  return ruleset;
}

/** The lab has one ruleset number for all games. A game that has no ruleset of that number uses its latest before it. */
export function rulesetUpTo(rulesets: readonly Ruleset[], id: number): Ruleset {
  return rulesets.findLast((each) => each.id <= id) ?? rulesets[0]!;
}

/** The tuning and the course that a setup names. Its level must have passed the game's schema. */
export function resolveSetup<T extends Tuning, C extends Course, L>(
  rulesets: readonly Ruleset<T, C>[],
  conditionsOfLevel: ((level: L, tuning: T) => { tuning: T; course: C }) | null,
  { ruleset: id, changes, level, seed }: Setup,
): { tuning: T; course: C } {
  const ruleset = rulesetOf(rulesets, id);
  const tuning = isTuned({ changes }) ? { ...ruleset.tuning, ...changes } : ruleset.tuning;
  if (!level) return { tuning, course: ruleset.generate(seed, tuning) };
  if (!conditionsOfLevel) throw new Error("These rules have no levels");
  return conditionsOfLevel(level as L, tuning);
}

/** The values that are among a ruleset's and differ from it. */
export function changesFrom({ tuning }: Ruleset, values: Tuning): Tuning {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => key in tuning && value !== tuning[key]));
}
