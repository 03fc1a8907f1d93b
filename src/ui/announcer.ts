import type { GameDefinition } from "../games/definition";
import { announce } from "./messages";
import { inWords, summarise, type SummarySources } from "./summary";

/** Reads the score and the results out through the live region. */
export function connectAnnouncer(sources: SummarySources, definition: () => GameDefinition): void {
  const { game, progress } = sources;
  game.events.on("runEvent", ({ type, player }) => {
    if (!definition().scoring.includes(type)) return;
    announce(`${game.run.players.length > 1 ? `Player ${player + 1}:` : "Score"} ${game.run.players[player]!.score}`);
  });
  game.events.on("screen", (screen) => {
    if (screen === "over") announce(inWords(summarise(sources, definition())));
    else if (game.isInRound && (screen === "paused" || game.isSpectating)) return;
    else announce({ splash: `IceJump. Best ${progress.best}.`, playing: "Go!", paused: "Paused." }[screen]);
  });
}
