import type { Level } from "../simulation/level";
import { playedPartOf } from "./level-file";
import { LEVELS, type BuiltInLevel } from "./levels";
import type { GameId } from "./list";

/** The built-in level that plays the same as this one, whatever its title and scenery. */
export function findBuiltIn(mode: GameId, level: Level): BuiltInLevel | undefined {
  const candidates = LEVELS.filter((each) => each.mode === mode);
  const known = candidates.find((each) => each.level === level);
  if (known) return known;
  const played = playedPartOf(mode, level);
  return candidates.find((each) => playedPartOf(mode, each.level) === played);
}
