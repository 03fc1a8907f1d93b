/** The games of this build. Each is a folder beside this file, and the first is the one that the page opens with. */
export const GAME_IDS = [
  "stack", //
  "climb",
] as const;

export type GameId = (typeof GAME_IDS)[number];

/** Picks each listed game's module from those that `import.meta.glob` found at `./<game>/<file>`. */
export function byGame<Module>(found: Record<string, Module>, file: string): Record<GameId, Module> {
  const entries = GAME_IDS.map((id) => {
    const path = `./${id}/${file}`;
    if (!(path in found)) throw new Error(`The game “${id}” is in the list, but has no ${file}`);
    return [id, found[path]];
  });
  return Object.fromEntries(entries);
}
