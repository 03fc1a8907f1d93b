import type { GameDefinition } from "../games/definition";
import { announce } from "./notices";
import { inWords, summarise, type SummarySources } from "./summary";

/** Reads the score and the results out through the live region. */
export function connectAnnouncer(sources: SummarySources, definition: () => GameDefinition): void {
  const { flow, progress } = sources;
  flow.events.on("runEvent", ({ type, player }) => {
    if (!definition().scoring.includes(type)) return;
    announce(`${flow.run.players.length > 1 ? `Player ${player + 1}:` : "Score"} ${flow.run.players[player]!.score}`);
  });
  flow.events.on("screen", (screen) => {
    if (screen === "over") announce(inWords(summarise(sources, definition())));
    else if (flow.isInRound && (screen === "paused" || flow.isSpectating)) return;
    else announce({ splash: `IceJump. Best ${progress.best}.`, playing: "Go!", paused: "Paused." }[screen]);
  });
}
