import { tuneSetup, type LabSettings } from "../../activity/activity";
import { ScreenFlow } from "../../activity/screen-flow";

// How the lab changes a run. What had been played fairly until then stays in the records, with its recording.
// It cannot change a room's round.

/** Marks the present run as the lab's. */
function markAsLabRun(flow: ScreenFlow): void {
  if (flow.attempt.earns) flow.events.emit("beforeRunEnds");
  flow.attempt.setLab(true);
}

/** Sets what the lab imposes on the runs to come, and on the present one unless it is over. Null lifts the settings. */
export function applySettings(flow: ScreenFlow, lab: LabSettings | null): void {
  // The settings are for the run that waits, and not for its demonstration.
  if (flow.waiting) flow.pause(flow.enteredAt);
  const { attempt, playback } = flow;
  flow.lab = lab;
  if (flow.isWatching || flow.isInRound || flow.screen === "over") return;
  if (lab) markAsLabRun(flow);
  else attempt.setLab(false);
  const { timeline, planned, activity } = attempt;
  const setup = tuneSetup(timeline.setup, planned, activity, lab);
  if (JSON.stringify(setup) !== JSON.stringify(timeline.setup)) timeline.retune(setup);
  playback.setSpeed((lab?.speed ?? 1) * attempt.speed);
}

export function hold(flow: ScreenFlow, held: boolean): void {
  if (flow.isInRound) return;
  if (held && (flow.screen === "playing" || flow.screen === "paused")) markAsLabRun(flow);
  flow.playback.hold(held);
}

export function stepBy(flow: ScreenFlow, ticks: number): void {
  if (flow.isInRound) return;
  if (flow.screen !== "splash") markAsLabRun(flow);
  flow.playback.hold(true);
  flow.playback.seek(flow.run.tick + ticks);
}
