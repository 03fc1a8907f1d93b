import type { GuideEntry } from "../../games/definition";
import type { GameEditor } from "../../games/editor";
import { GAME_IDS, type GameId } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import type { Boss } from "../../simulation/fight";
import type { Menus } from "../menus/context";
import { cssImage } from "../menus/pictures";

/** What it takes to draw and edit a game's levels. `guide` has the pictures of its things. */
export interface EditorGame {
  mode: GameId;
  editor: GameEditor;
  guide: readonly GuideEntry[];
}

export type EditorGames = Map<GameId, EditorGame>;

/** Loads every game that has an editor. */
export async function loadGames(themeId: string): Promise<EditorGames> {
  const entries = GAME_IDS.filter((mode) => PRESENTATIONS[mode].loadEditor).map(async (mode) => {
    const [editor, { entries: guide }] = await Promise.all([
      PRESENTATIONS[mode].loadEditor!(),
      PRESENTATIONS[mode].loadGuide(themeId),
    ]);
    return [mode, { mode, editor, guide }] as const;
  });
  return new Map(await Promise.all(entries));
}

/** The CSS image of a thing, by the id of its entry in How to play. */
export function spriteOf({ pictures }: Menus, { mode, guide }: EditorGame, id: string): string {
  const entry = guide.find((each) => each.id === id);
  return cssImage(entry && pictures.thing(mode, entry, true));
}

export function bossSprite({ pictures }: Menus, boss: Boss): string {
  return cssImage(pictures.figure({ character: boss, outfit: "" }, true));
}
