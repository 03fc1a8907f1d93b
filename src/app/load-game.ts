import type { GameDefinition } from "../games/definition";
import { stackGame } from "../games/stack/definition";
import type { Theme } from "../scene/theme";
import type { GameId } from "../simulation/setup";
import { loadWithRetry } from "./lazy";
import { DEFAULT_THEME, loadClimbModels, loadTheme, PREVIEWS } from "./themes";

/** A game in a theme. */
export interface Choice {
  mode: GameId;
  themeId: string;
}

/** A game in a theme, with all that it needs loaded. */
export interface LoadedGame {
  themeId: string;
  theme: Theme;
  definition: GameDefinition;
}

/** Climb's code and models load when it is picked. */
async function loadDefinition(name: GameId, theme: string): Promise<GameDefinition> {
  if (name === "stack") return stackGame;
  const [{ climbGame }, models] = await Promise.all([import("../games/climb/definition"), loadClimbModels(theme)]);
  return climbGame(models);
}

export async function tryToLoad({ mode, themeId }: Choice): Promise<LoadedGame> {
  const [theme, definition] = await Promise.all([loadTheme(themeId), loadDefinition(mode, themeId)]);
  return { themeId, theme, definition };
}

export function nameOf({ mode, themeId }: Choice): string {
  return mode === "climb" ? "Climb" : PREVIEWS[themeId]!.name;
}

export function loadGame(mode: GameId, wanted: string): Promise<LoadedGame> {
  const choice = { mode, themeId: Object.hasOwn(PREVIEWS, wanted) ? wanted : DEFAULT_THEME };
  return loadWithRetry(nameOf(choice), () => tryToLoad(choice));
}
