import { SOUNDS } from "../audio/effects";
import { onDialogChange, currentDialog } from "../input/commands";
import type { Goal } from "../progress/rewards";
import { CHARACTERS } from "../progress/characters";
import { MISSION_REWARD } from "../progress/missions";
import { ZONES } from "../simulation/zones";
import { holdNotices, notify } from "../ui/notices";
import type { App } from "./app";

const FULL_STREAK = 8;

function vibrate(milliseconds: number): void {
  // Before the first real touch the browser refuses, and logs an error.
  if ("vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(milliseconds);
}

/** Turns what happens into sound, vibration and notices. */
export function connectFeedback(
  { flow, progress, preferences, audio, picker, world }: App,
  showPrize: (goal: Goal) => void,
): void {
  preferences.follow(({ effects, music, muted }) =>
    audio.setVolumes(muted ? 0 : effects / 100, muted ? 0 : music / 100),
  );
  audio.excitement = () => {
    if (flow.screen !== "playing") return { height: 0, streak: 0 };
    const streak = Math.max(...flow.run.players.map(picker.loaded.definition.streakOf));
    return { height: world.camera.zoneWanted / (ZONES.length - 1), streak: Math.min(1, streak / FULL_STREAK) };
  };
  flow.events.on("runEvent", ({ type, amount }) => {
    if (flow.screen === "splash") return;
    const { sounds, vibrations, voiced } = picker.loaded.definition;
    const [sound, pulse] = [sounds[type], vibrations[type]];
    if (sound) audio.play(sound, amount);
    if (voiced.includes(type)) audio.play(picker.characterOf(picker.costume.character).voice);
    if (pulse && preferences.now.vibration && !flow.autoplay && !flow.isWatching) vibrate(pulse);
  });
  // A gamepad sends no event that could start the audio, but its press starts a run.
  flow.events.on("screen", () => flow.autoplay || audio.resume());
  flow.events.on("countdown", (beats) => beats > 0 && audio.play(SOUNDS.count, beats));
  progress.events.on("record", () => audio.play(SOUNDS.record));
  progress.events.on("earned", ({ prizes, missions, affordable }) => {
    for (const task of missions) notify(`${task}: done! You get ${MISSION_REWARD} fish.`);
    for (const id of affordable) notify(`You have enough fish for the ${CHARACTERS[id].name}. See the wardrobe.`);
    prizes.forEach(showPrize);
  });

  // A notice would cover a player's view, and go unread behind a dialog.
  function hold(): void {
    const isBusy = (flow.isMoving && !flow.autoplay) || currentDialog() !== null;
    holdNotices(isBusy ? "all" : flow.screen === "paused" ? "news" : "none");
  }
  for (const event of ["screen", "countdown", "playback"] as const) flow.events.on(event, hold);
  onDialogChange(hold);
}
