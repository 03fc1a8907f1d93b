import type { GameDefinition } from "../../games/definition";
import { PRESENTATIONS } from "../../games/presentations";
import type { Theme } from "../../scene/theme";
import { GAME_IDS, type GameId } from "../../games/list";
import { loadWithRetry } from "../../ui/lazy";
import { words } from "../../words/notices";
import { DEFAULT_THEME, loadTheme, PREVIEWS } from "./themes";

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

export async function tryToLoad({ mode, themeId }: Choice): Promise<LoadedGame> {
  const [theme, definition] = await Promise.all([loadTheme(themeId), PRESENTATIONS[mode].load(themeId)]);
  return { themeId, theme, definition };
}

/** The sentence that says that a game in a theme could not be loaded. It names the part that is more likely missing. */
export function describeFailure({ mode, themeId }: Choice): string {
  return words.notLoaded.named(mode === GAME_IDS[0] ? PREVIEWS[themeId]!.name : PRESENTATIONS[mode].name);
}

export function loadGame(mode: GameId, wanted: string): Promise<LoadedGame> {
  const choice = { mode, themeId: Object.hasOwn(PREVIEWS, wanted) ? wanted : DEFAULT_THEME };
  return loadWithRetry(describeFailure(choice), () => tryToLoad(choice));
}
