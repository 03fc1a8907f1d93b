import type { Level } from "../simulation/level";
import type { GameId } from "../simulation/setup";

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

const files = import.meta.glob<Level>("./*.json", { eager: true, import: "default" });

function worlds(mode: GameId, size: number, starsToOpen: Record<string, number>): LevelWorld[] {
  return Object.entries(starsToOpen).map(([name, stars], world) => ({
    name,
    starsToOpen: stars,
    levels: Array.from({ length: size }, (_, i) => {
      const number = world * size + i + 1;
      return { id: `${mode}-${number}`, mode, number, level: files[`./${mode}-${number}.json`]! };
    }),
  }));
}

export const WORLDS: Record<GameId, readonly LevelWorld[]> = {
  stack: worlds("stack", 10, {
    "Seal Shore": 0,
    "Snowball Pass": 12,
    "Misty Bay": 26,
    "Cloud Garden": 42,
    "Thunder Ridge": 58,
    "Star Harbour": 76,
  }),
  climb: worlds("climb", 8, { "Skua Cliffs": 0, "Whirling Dusk": 10, "Saucer Sky": 22 }),
};

export const LEVELS: readonly BuiltInLevel[] = Object.values(WORLDS)
  .flat()
  .flatMap(({ levels }) => levels);

export function findLevel(id: string): BuiltInLevel | undefined {
  return LEVELS.find((each) => each.id === id);
}
