import { SOUNDS } from "../audio/effects";
import { excitementOf, soundOf } from "../games/run-sounds";
import type { App } from "./app";

function vibrate(milliseconds: number): void {
  // Before the first real touch the browser refuses, and logs an error.
  if ("vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(milliseconds);
}

/** Turns what happens into sound and vibration. */
export function connectFeedback({ flow, progress, preferences, audio, picker, world }: App): void {
  preferences.follow(({ effects, music, muted }) =>
    audio.setVolumes(muted ? 0 : effects / 100, muted ? 0 : music / 100),
  );
  audio.excitement = () =>
    flow.screen === "playing"
      ? excitementOf(flow.run, picker.loaded.definition, world.camera)
      : { height: 0, streak: 0 };
  flow.events.on("runEvent", ({ type, amount }) => {
    if (flow.screen === "splash") return;
    const { definition } = picker.loaded;
    const [sound, pulse] = [soundOf(type, definition, picker.boss), definition.vibrations[type]];
    if (sound) audio.play(sound, amount, flow.playback.clock.speed);
    if (definition.voiced.includes(type)) audio.play(picker.characterOf(picker.costume.character).voice);
    if (pulse && preferences.now.vibration && !flow.autoplay && !flow.isShowing) vibrate(pulse);
  });
  // A gamepad sends no event that could start the audio, but its press starts a run.
  flow.events.on("screen", () => flow.autoplay || audio.resume());
  flow.events.on("countdown", (beats) => beats > 0 && audio.play(SOUNDS.count, beats));
  progress.events.on("record", () => audio.play(SOUNDS.record));
}
