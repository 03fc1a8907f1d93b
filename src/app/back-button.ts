import type { Game } from "../activity/game";
import { onDialogChange, openDialog } from "../input/commands";
import { timeOf } from "../input/time";

/** How many of this page's history entries lie under the present one. */
function historyDepth(): number {
  return history.state?.depth ?? 0;
}

/**
 * Has Back close a dialog, pause a run, or return to the splash, and leave the page only from there. Each such step
 * gets its history entry ahead, while a gesture is fresh: Chromium's Back skips an entry that was added without one.
 */
export function connectBackButton(game: Game): void {
  let depth = historyDepth();

  function stepsToSplash(): number {
    return (openDialog() ? 1 : 0) + (game.autoplay || game.screen === "splash" ? 0 : game.isMoving ? 2 : 1);
  }

  function addEntries(): void {
    // A link that is still being opened would be copied into them, and open again on the way back.
    if (location.hash === "") while (depth < stepsToSplash()) history.pushState({ depth: ++depth }, "");
  }

  function stepBack(time: number): void {
    const dialog = openDialog();
    if (dialog) dialog.close();
    else if (game.isWatching) game.closeReplay(time);
    else if (game.isMoving) game.pause(time);
    else game.leave(time);
    addEntries();
  }

  addEventListener("popstate", (event) => {
    // A link that is opened in this tab makes an entry of its own.
    if (event.state === null && location.hash !== "") history.replaceState({ depth: depth + 1 }, "");
    const isBack = historyDepth() < depth;
    depth = historyDepth();
    if (isBack && stepsToSplash() > 0) stepBack(timeOf(event));
    // Entries that are left over from a run are passed by.
    else if (isBack) history.go(-Math.max(1, depth));
  });
  game.events.on("screen", addEntries);
  game.events.on("countdown", addEntries);
  onDialogChange(addEntries);
}
