import { Editor } from "../editor";
import type { MadeLevel } from "../files/level-file";
import type { App } from "./app";
import type { ReplayLauncher } from "./replay-launcher";

/** Gives a function that opens the editor: on a copy of a level or, given null, where it was left. */
export function createEditor(
  { game, store, preferences, loop }: App,
  launcher: ReplayLauncher,
): (made: MadeLevel | null) => void {
  const editor = new Editor(store, preferences, game.rules.name, ({ mode, level }, from) =>
    launcher.playLevel(mode, { id: null, level, from, isDraft: true }),
  );
  game.events.on("beforeRunEnds", () => {
    const { activity, attempt } = game;
    if (activity.kind === "level" && activity.isDraft && attempt.eligibility.isShareable && attempt.isPlayed)
      editor.offerRun(attempt.recording()!);
  });
  return (made) => {
    if (game.ignoresInput(loop.now)) return;
    game.leave(loop.now);
    editor.open(made);
  };
}
