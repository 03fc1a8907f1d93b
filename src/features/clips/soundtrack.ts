import type { Sound } from "../../audio/effects";
import { createMixer, type Mixer } from "../../audio/mixer";
import { beatOf, BEATS_PER_BAR, playBar, type Excitement, type Tune } from "../../audio/tune";

export const SOUND_FORMAT = { numberOfChannels: 2, sampleRate: 48_000 };
/** A clip is for other people, so it has these levels whatever the player's own are. */
const LEVELS = { effects: 1.4, music: 0.8 };
const FADE_SECONDS = 0.6;

/** The game's sound for a clip. Sounds are given their times as the frames are drawn, and mixed at the end. */
export class Soundtrack {
  private readonly context: OfflineAudioContext;
  private readonly mixer: Mixer;
  private bar: number = 0;
  private nextBarAt: number = 0;

  constructor(
    seconds: number,
    private readonly tune: Tune,
  ) {
    this.context = new OfflineAudioContext({ ...SOUND_FORMAT, length: Math.round(seconds * SOUND_FORMAT.sampleRate) });
    this.mixer = createMixer(this.context);
    for (const part of ["effects", "music"] as const) {
      this.mixer[part].gain
        .setValueAtTime(LEVELS[part], 0)
        .setValueAtTime(LEVELS[part], seconds - FADE_SECONDS)
        .linearRampToValueAtTime(0, seconds - FADE_SECONDS / 4);
    }
  }

  play(sound: Sound, time: number, amount: number = 0): void {
    sound({ context: this.context, output: this.mixer.effects, time }, amount, 1);
  }

  /** Adds the next bar of the tune, if it begins by this time. */
  keepTuneGoing(time: number, excitement: Excitement): void {
    if (time < this.nextBarAt) return;
    playBar(
      { context: this.context, output: this.mixer.music, time: this.nextBarAt },
      this.tune,
      this.bar++,
      excitement,
    );
    this.nextBarAt += beatOf(this.tune, excitement) * BEATS_PER_BAR;
  }

  mix(): Promise<AudioBuffer> {
    return this.context.startRendering();
  }
}
