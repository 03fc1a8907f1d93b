import { tuneSetup, type LabSettings } from "../activity/activity";
import { Game } from "../activity/game";

// How the lab changes a run. What had been played fairly until then stays in the records, with its recording.
// It cannot change a room's round.

/** Marks the present run as the lab's. */
function markAsLabRun(game: Game): void {
  if (game.attempt.earns) game.events.emit("beforeRunEnds");
  game.attempt.setLab(true);
}

/** Sets what the lab imposes on the runs to come, and on the present one unless it is over. Null is nothing. */
export function applySettings(game: Game, lab: LabSettings | null): void {
  const { attempt, playback } = game;
  game.lab = lab;
  if (game.isWatching || game.isInRound || game.screen === "over") return;
  if (lab) markAsLabRun(game);
  else attempt.setLab(false);
  const { timeline, planned, activity } = attempt;
  const setup = tuneSetup(timeline.setup, planned, activity, lab);
  if (JSON.stringify(setup) !== JSON.stringify(timeline.setup)) timeline.retune(setup);
  playback.setSpeed(lab?.speed ?? 1);
}

export function hold(game: Game, held: boolean): void {
  if (game.isInRound) return;
  if (held && (game.screen === "playing" || game.screen === "paused")) markAsLabRun(game);
  game.playback.hold(held);
}

export function stepBy(game: Game, ticks: number): void {
  if (game.isInRound) return;
  if (game.screen !== "splash") markAsLabRun(game);
  game.playback.hold(true);
  game.playback.seek(game.run.tick + ticks);
}
