import type { GameDefinition } from "../games/definition";
import { words } from "../words/play";
import { announce } from "./notices";
import { inWords, summarise, type SummarySources } from "../features/results/summary";

/** Reads the score and the results out through the live region. */
export function connectAnnouncer(sources: SummarySources, definition: () => GameDefinition): void {
  const { flow, progress } = sources;
  flow.events.on("runEvent", ({ type, player }) => {
    if (!definition().scoring.includes(type)) return;
    const { players } = flow.run;
    const { score } = players[player]!;
    announce(players.length > 1 ? words.spoken.playerScore(player + 1, score) : words.spoken.score(score));
  });
  flow.events.on("screen", (screen) => {
    if (screen === "over") announce(inWords(summarise(sources, definition())));
    else if (flow.isInRound && (screen === "paused" || flow.isSpectating)) return;
    else announce(screen === "splash" ? words.spoken.splash(progress.best) : words.spoken[screen]);
  });
}
