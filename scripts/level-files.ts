import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { BuiltInLevel } from "../src/games/levels";
import type { GameId } from "../src/games/list";
import type { Level } from "../src/simulation/level";

/** A game's built-in levels, in order. Scripts do not run in Vite, so they cannot use `LEVELS`, which relies on it. */
export function readLevels(mode: GameId): BuiltInLevel[] {
  const folder = `src/games/${mode}/levels`;
  const { length } = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(mode)) : [];
  return Array.from({ length }, (_, i) => {
    const id = `${mode}-${i + 1}`;
    return { id, mode, number: i + 1, level: JSON.parse(readFileSync(`${folder}/${id}.json`, "utf8")) as Level };
  });
}
