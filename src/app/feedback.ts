import type { Speaker } from "../platform/sound/speaker";
import { vibrateFor } from "../platform/vibration";
import type { Game } from "../play/game";
import type { Preferences } from "../play/preferences";
import type { Progress } from "../play/progress";

/** Turns what happens into sound and vibration. */
export function connectFeedback(game: Game, progress: Progress, preferences: Preferences, speaker: Speaker): void {
  preferences.follow(({ effects, music, muted }) =>
    speaker.setVolumes(muted ? 0 : effects / 100, muted ? 0 : music / 100),
  );
  game.events.on("happened", ({ type, amount }) => {
    speaker.play(type, amount);
    if (preferences.now.vibration && !game.autoplay) vibrateFor(type);
  });
  game.events.on("countdown", (beats) => beats > 0 && speaker.play("count", beats));
  progress.events.on("record", () => speaker.play("record"));
}
