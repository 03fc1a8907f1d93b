import type { GameDefinition } from "../games/definition";
import { words } from "../words/play";
import { announce } from "./notices";
import type { ScreenFlow } from "../activity/screen-flow";
import type { Progress } from "../progress/progress";

/** Reads the score and each screen out through the live region. The results announce themselves. */
export function connectAnnouncer(
  { flow, progress }: { flow: ScreenFlow; progress: Progress },
  definition: () => GameDefinition,
): void {
  flow.events.on("runEvent", ({ type, player }) => {
    if (flow.waiting || !definition().scoring.includes(type)) return;
    const { players } = flow.run;
    const { score } = players[player]!;
    announce(players.length > 1 ? words.spoken.playerScore(player + 1, score) : words.spoken.score(score));
  });
  flow.events.on("screen", (screen) => {
    if (screen === "over" || (flow.isInRound && (screen === "paused" || flow.isSpectating))) return;
    announce(screen === "splash" ? words.spoken.splash(progress.best) : words.spoken[screen]);
  });
}
