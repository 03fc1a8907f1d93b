import { PRESENTATIONS } from "../games/presentations";
import { GAME_IDS } from "../games/list";
import { element } from "../ui/dom";
import type { App } from "./app";
import { picturesOf } from "./pictures";

/** Fills How to play with a picture and a line for each thing of both games, in the theme that is showing. */
export async function illustrateHelp(app: App): Promise<void> {
  for (const mode of GAME_IDS.toSorted((a) => (a === app.flow.rules.name ? -1 : 1))) {
    const list = document.querySelector<HTMLElement>(`[data-page=${mode}] ul`)!;
    const { themeId } = app.picker.loaded;
    if (list.dataset.theme === themeId) continue;
    const { entries } = await PRESENTATIONS[mode].loadGuide(themeId);
    if (app.flow.screen !== "splash" || app.picker.loaded.themeId !== themeId) return;
    const pictures = picturesOf(
      app,
      entries.map(({ draw }) => draw),
    );
    list.dataset.theme = themeId;
    list.replaceChildren(
      ...entries.map(({ name, line }, i) =>
        element("li", {}, pictures[i]!, element("p", {}, element("b", {}, name), line)),
      ),
    );
  }
}
