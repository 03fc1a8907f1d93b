import { SOUNDS } from "../audio/effects";
import { ZONES } from "../simulation/zones";
import type { App } from "./app";
import type { FightEventType } from "../simulation/fight";

const FULL_STREAK = 8;
/** Each phase of a fight brings in another instrument, as height does. */
const PHASE_HEIGHTS = [0.2, 0.5, 0.9];

function vibrate(milliseconds: number): void {
  // Before the first real touch the browser refuses, and logs an error.
  if ("vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(milliseconds);
}

/** Turns what happens into sound and vibration. */
export function connectFeedback({ flow, progress, preferences, audio, picker, world }: App): void {
  preferences.follow(({ effects, music, muted }) =>
    audio.setVolumes(muted ? 0 : effects / 100, muted ? 0 : music / 100),
  );
  audio.excitement = () => {
    if (flow.screen !== "playing") return { height: 0, streak: 0 };
    const streak = Math.max(...flow.run.players.map(picker.loaded.definition.streakOf));
    const { fight } = flow.run.players[0]!;
    const height = fight ? PHASE_HEIGHTS[fight.phase - 1]! : world.camera.zoneWanted / (ZONES.length - 1);
    return { height, streak: Math.min(1, streak / FULL_STREAK) };
  };
  flow.events.on("runEvent", ({ type, amount }) => {
    if (flow.screen === "splash") return;
    const { sounds, vibrations, voiced } = picker.loaded.definition;
    const [sound, pulse] = [sounds[type] ?? picker.boss?.sounds[type as FightEventType], vibrations[type]];
    if (sound) audio.play(sound, amount, flow.playback.clock.speed);
    if (voiced.includes(type)) audio.play(picker.characterOf(picker.costume.character).voice);
    if (pulse && preferences.now.vibration && !flow.autoplay && !flow.isShowing) vibrate(pulse);
  });
  // A gamepad sends no event that could start the audio, but its press starts a run.
  flow.events.on("screen", () => flow.autoplay || audio.resume());
  flow.events.on("countdown", (beats) => beats > 0 && audio.play(SOUNDS.count, beats));
  progress.events.on("record", () => audio.play(SOUNDS.record));
}
