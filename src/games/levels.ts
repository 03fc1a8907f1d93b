import type { Level } from "../simulation/level";
import { GAME_IDS, type GameId } from "./list";

/** The default export of a game's `levels/index.ts`. Its levels are `<game>-1.json` and so on, beside that file. */
export interface WorldPlan {
  levelsPerWorld: number;
  /** For each world in turn, the stars of this game that open it. */
  starsToOpen: readonly number[];
  names: readonly string[];
}

export interface BuiltInLevel {
  id: string;
  mode: GameId;
  /** From 1, within its game. */
  number: number;
  level: Level;
}

export interface LevelWorld {
  name: string;
  /** Stars of its game. */
  starsToOpen: number;
  levels: readonly BuiltInLevel[];
}

const plans = import.meta.glob<WorldPlan>("./*/levels/index.ts", { eager: true, import: "default" });
const files = import.meta.glob<Level>("./*/levels/*.json", { eager: true, import: "default" });

function worldsOf(mode: GameId): LevelWorld[] {
  const { levelsPerWorld = 0, starsToOpen = [], names = [] } = plans[`./${mode}/levels/index.ts`] ?? {};
  return starsToOpen.map((stars, world) => ({
    name: names[world]!,
    starsToOpen: stars,
    levels: Array.from({ length: levelsPerWorld }, (_, i) => {
      const number = world * levelsPerWorld + i + 1;
      const id = `${mode}-${number}`;
      return { id, mode, number, level: files[`./${mode}/levels/${id}.json`]! };
    }),
  }));
}

/** A game with no built-in levels has no worlds. */
export const WORLDS = Object.fromEntries(GAME_IDS.map((id) => [id, worldsOf(id)])) as Record<GameId, LevelWorld[]>;

export const LEVELS: readonly BuiltInLevel[] = Object.values(WORLDS)
  .flat()
  .flatMap(({ levels }) => levels);

export function findLevel(id: string): BuiltInLevel | undefined {
  return LEVELS.find((each) => each.id === id);
}
