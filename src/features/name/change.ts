import { notify } from "../../ui/notices";
import { SERVER_URL } from "../../ui/site";
import { words } from "../../words/name";
import type { Services } from "../services";

// A player has one name: in links, in rooms and on the boards.

/**
 * Changes the name here at once, and on the boards as soon as the server can be reached. If the server refuses it, the
 * old name comes back, and this rejects with the reason.
 */
export async function changeName({ preferences, features }: Services, name: string): Promise<void> {
  const isOnBoards = preferences.now.nameOnBoards !== "no";
  if (!isOnBoards) return preferences.change({ name });
  if (name === "") return;
  preferences.change({ name, nameOnBoards: "unsent" });
  if (SERVER_URL) await features.run("boards", (it, menus) => it.agreeOnName(menus));
}

/** The same, for a name that was typed on the way to something else. A refusal becomes a notice. */
export function changeNameInPassing(services: Services, name: string): void {
  const { preferences } = services;
  if (name !== preferences.now.name)
    changeName(services, name).catch(({ message }: Error) => notify(words.kept(message, preferences.now.name)));
}
