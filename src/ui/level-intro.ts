import type { Activity } from "../activity/activity";
import type { ScreenFlow } from "../activity/screen-flow";
import { byId } from "./dom";

/** Shows a level's idea for a moment as its first try begins. CSS fades it out. A fight has a hint of its own. */
export function connectLevelIntro(flow: ScreenFlow): void {
  const intro = byId("level-intro");
  let introduced: Activity | null = null;
  flow.events.on("screen", (screen) => {
    const idea =
      screen === "playing" &&
      flow.activity !== introduced &&
      !flow.isSpectating &&
      !("start" in flow.activity) &&
      !flow.run.players[0]!.fight &&
      flow.attempt.timeline.setup.level?.idea;
    if (screen === "playing" && !flow.waiting) introduced = flow.activity;
    intro.replaceChildren(...(idea ? [Object.assign(document.createElement("span"), { textContent: idea })] : []));
  });
}
