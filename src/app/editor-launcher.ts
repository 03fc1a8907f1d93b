import { PRESENTATIONS } from "../games/presentations";
import { Editor } from "../features/editor";
import type { MadeLevel } from "../games/level-file";
import { GAME_IDS } from "../games/list";
import { element } from "../ui/dom";
import type { App } from "./app";
import { loadWithRetry } from "../ui/lazy";
import { drawModel, spritesOf } from "./pictures";
import type { ReplayLauncher } from "./replay-launcher";

/** Gives a function that opens the editor: on a copy of a level or, given null, where it was left. */
export async function createEditor(app: App, launcher: ReplayLauncher): Promise<(made: MadeLevel | null) => void> {
  const { flow, store, preferences, picker, loop } = app;
  const guides = await loadWithRetry("The editor", () =>
    Promise.all(GAME_IDS.map(async (mode) => (await PRESENTATIONS[mode].loadGuide(picker.loaded.themeId)).entries)),
  );
  const editor = new Editor(store, preferences, flow.rules.name, ({ mode, level }, from) =>
    launcher.playLevel(mode, { id: null, level, from, isDraft: true }),
  );
  flow.events.on("beforeRunEnds", () => {
    const { activity, attempt } = flow;
    if (activity.kind === "level" && activity.isDraft && attempt.eligibility.isShareable && attempt.isPlayed)
      editor.offerRun(attempt.recording()!);
  });

  let isDrawn = false;
  function drawSprites(): void {
    const entries = [...guides.flat(), { id: "Player", draw: drawModel(picker.lookOf(picker.costume).model) }];
    const rules = spritesOf(
      app,
      entries.map(({ draw }) => draw),
    ).map((url, i) => `[data-sprite="${entries[i]!.id}"] { --sprite: ${url} }`);
    document.head.append(element("style", {}, rules.join("")));
    isDrawn = true;
  }

  return (made) => {
    if (flow.ignoresInput(loop.now)) return;
    flow.leave(loop.now);
    if (!isDrawn) drawSprites();
    editor.open(made);
  };
}
