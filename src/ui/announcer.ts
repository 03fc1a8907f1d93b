import type { StackRun } from "../modes/stack/state";
import type { Game } from "../play/game";
import type { Progress } from "../play/progress";
import { announce } from "./messages";
import { inWords, summarise } from "./summary";

/** Reads the score and the results out through the live region. */
export function connectAnnouncer(game: Game<StackRun>, progress: Progress): void {
  game.events.on("happened", ({ type, player }) => {
    if (type === "land") announce(`Score ${game.run.players[player]!.score}`);
  });
  game.events.on("screen", (screen) => {
    if (screen === "over") announce(inWords(summarise(game.run, progress)));
    else announce({ splash: `IceJump. Best ${progress.best}.`, playing: "Go!", paused: "Paused." }[screen]);
  });
}
