import type { Activity } from "../activity/activity";
import type { Game } from "../activity/game";
import { byId } from "./dom";

/** Shows a level's idea for a moment as its first try begins. CSS fades it out. */
export function connectLevelIntro(game: Game): void {
  const intro = byId("level-intro");
  let introduced: Activity | null = null;
  game.events.on("screen", (screen) => {
    const idea =
      screen === "playing" &&
      game.activity !== introduced &&
      !game.isSpectating &&
      game.attempt.timeline.setup.level?.idea;
    if (screen === "playing") introduced = game.activity;
    intro.replaceChildren(...(idea ? [Object.assign(document.createElement("span"), { textContent: idea })] : []));
  });
}
