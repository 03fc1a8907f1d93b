import type { ScreenFlow } from "../activity/screen-flow";
import { TICKS_PER_SECOND } from "../simulation/time";
import { byId, onClick } from "./dom";

const SPEEDS = [1, 2, 4, 0.25, 0.5];
const ICONS = { play: "M8 6v12l10-6z", pause: "M8.5 6v12M15.5 6v12" };
/** The scrubber moves in steps of a quarter of a second, so that the page is not repainted on every frame. */
const STEP = TICKS_PER_SECOND / 4;

/** Pause, speed and the scrubber. Gives the function that keeps them in step with the replay, for each frame. */
export function connectReplayBar(flow: ScreenFlow): () => void {
  const scrubber = byId<HTMLInputElement>("scrubber");
  let shown = -1;
  onClick("hold-replay", (time) => flow.togglePause(time));
  onClick("replay-speed", () =>
    flow.playback.setSpeed(SPEEDS[(SPEEDS.indexOf(flow.playback.clock.speed) + 1) % SPEEDS.length]!),
  );
  scrubber.addEventListener("input", () => flow.playback.seek(scrubber.valueAsNumber * STEP));

  function refresh(): void {
    const { held, speed } = flow.playback.clock;
    if (!flow.isWatching) return;
    scrubber.max = String(Math.ceil(flow.attempt.lastTick / STEP));
    byId("hold-replay").ariaLabel = held ? "Play" : "Pause";
    byId("hold-replay")
      .querySelector("path")!
      .setAttribute("d", held ? ICONS.play : ICONS.pause);
    byId("close-replay").ariaLabel = flow.results ? "Back to the results" : "Menu";
    const label = `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`;
    Object.assign(byId("replay-speed"), { textContent: label, ariaLabel: `Speed ${label}` });
    shown = -1;
  }
  flow.events.on("playback", refresh);
  flow.events.on("screen", refresh);

  return () => {
    const step = Math.ceil(flow.run.tick / STEP);
    if (!flow.isWatching || step === shown) return;
    scrubber.valueAsNumber = shown = step;
    scrubber.ariaValueText = `${Math.round((step * STEP) / TICKS_PER_SECOND)} seconds`;
  };
}
