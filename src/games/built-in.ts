import type { Level } from "../simulation/level";
import { hashOfLevel } from "./level-hash";
import { LEVELS, type BuiltInLevel } from "./levels";
import type { GameId } from "./list";

/** What is kept of a built-in level as an earlier release had it. Its links and its board's rows hold the rest. */
export interface EarlierForm {
  hash: string;
  ruleset: number;
  isFight?: boolean;
}

const files = import.meta.glob<Record<string, EarlierForm[]>>("./*/earlier-levels.json", {
  eager: true,
  import: "default",
});

function keptFormsOf({ id, mode }: BuiltInLevel): EarlierForm[] {
  return files[`./${mode}/earlier-levels.json`]?.[id] ?? [];
}

/** The latest comes first. A form that was kept for a change that never came is still the present one, and is left out. */
export function earlierFormsOf(builtIn: BuiltInLevel): EarlierForm[] {
  const present = hashOfLevel(builtIn.mode, builtIn.level);
  return keptFormsOf(builtIn).filter(({ hash }) => hash !== present);
}

/** The built-in level that plays the same as this one, or once did, whatever its title and scenery. */
export function findBuiltIn(mode: GameId, level: Level): BuiltInLevel | undefined {
  const candidates = LEVELS.filter((each) => each.mode === mode);
  const known = candidates.find((each) => each.level === level);
  if (known) return known;
  const hash = hashOfLevel(mode, level);
  return (
    candidates.find((each) => keptFormsOf(each).some((form) => form.hash === hash)) ??
    candidates.find((each) => hashOfLevel(mode, each.level) === hash)
  );
}
