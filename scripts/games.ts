import { GAME_IDS, type GameId } from "../src/games/list";
import type { RulesManifest } from "../src/simulation/manifest";

/** Each game's rules half. Scripts do not run in Vite, so they cannot use the catalog, which relies on it. */
export const CATALOG: Record<GameId, RulesManifest> = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, (await import(`../src/games/${id}/rules/manifest.ts`)).default])),
);

/** A game's name in the docs. */
export function titleOf(id: string): string {
  return id[0]!.toUpperCase() + id.slice(1);
}
