import type { Menus } from "../menus/context";
import { cssImage } from "../menus/pictures";
import type { EditorState } from "./state";

/** The CSS image of a thing of the open level's game, by the id of its entry in How to play. */
export function spriteOf({ pictures }: Menus, { made, games }: EditorState, id: string): string {
  const { mode } = made.value;
  const entry = games.get(mode)!.guide.find((each) => each.id === id);
  return cssImage(entry && pictures.thing(mode, entry, true));
}
