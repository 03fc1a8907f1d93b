import type { Game } from "../activity/game";
import { TICKS_PER_SECOND } from "../simulation/time";
import { byId, onClick } from "./dom";

const SPEEDS = [1, 2, 4, 0.25, 0.5];
const ICONS = { play: "M8 6v12l10-6z", pause: "M8.5 6v12M15.5 6v12" };
/** The scrubber moves in steps of a quarter of a second, so that the page is not repainted on every frame. */
const STEP = TICKS_PER_SECOND / 4;

/** Pause, speed and the scrubber. Gives the function that keeps them in step with the replay, for each frame. */
export function connectReplayBar(game: Game): () => void {
  const scrubber = byId<HTMLInputElement>("scrubber");
  let shown = -1;
  onClick("hold-replay", (time) => game.togglePause(time));
  onClick("replay-speed", () =>
    game.playback.setSpeed(SPEEDS[(SPEEDS.indexOf(game.playback.clock.speed) + 1) % SPEEDS.length]!),
  );
  scrubber.addEventListener("input", () => game.playback.seek(scrubber.valueAsNumber * STEP));

  function refresh(): void {
    const { held, speed } = game.playback.clock;
    if (!game.isWatching) return;
    scrubber.max = String(Math.ceil(game.attempt.lastTick / STEP));
    byId("hold-replay").ariaLabel = held ? "Play" : "Pause";
    byId("hold-replay")
      .querySelector("path")!
      .setAttribute("d", held ? ICONS.play : ICONS.pause);
    byId("close-replay").ariaLabel = game.results ? "Back to the results" : "Menu";
    const label = `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`;
    Object.assign(byId("replay-speed"), { textContent: label, ariaLabel: `Speed ${label}` });
    shown = -1;
  }
  game.events.on("playback", refresh);
  game.events.on("screen", refresh);

  return () => {
    const step = Math.ceil(game.run.tick / STEP);
    if (!game.isWatching || step === shown) return;
    scrubber.valueAsNumber = shown = step;
    scrubber.ariaValueText = `${Math.round((step * STEP) / TICKS_PER_SECOND)} seconds`;
  };
}
