import type { Sound } from "./effects";
import { createMixer, type Mixer } from "./mixer";
import { beatOf, BEATS_PER_BAR, playBar, type Excitement, type Tune } from "./tune";

const LOOK_AHEAD_SECONDS = 0.6;
/** The same sound twice within this time is heard as one, so it is played once. That also bounds the voices. */
const LEAST_GAP_SECONDS = 0.05;

/** Checks of a clock that stands still, after which the audio is restarted, and after which it is replaced. */
const STALLED = { restart: 3, replace: 8 };

/** Plays the effects and the tune on the device, from the first touch, click or key on. */
export class AudioPlayer {
  /** Asked before each bar. */
  excitement: () => Excitement = () => ({ height: 0, streak: 0 });
  private audio: (Mixer & { context: AudioContext; timer?: ReturnType<typeof setInterval> }) | null = null;
  private effectsLevel: number = 0;
  private musicLevel: number = 0;
  private readonly playedAt: Map<Sound, number> = new Map();
  private clock = { time: 0, stalls: 0 };
  private bar: number = 0;
  private nextBarAt: number = 0;

  constructor(public tune: Tune) {
    // Browsers differ in which of these may start sound, and a phone call stops it again: so every one of them tries.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.resume(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) void this.audio?.context.suspend();
      else this.resume();
    });
  }

  /** Volumes run from 0 to 1. They are squared, which is nearer to how loudness is heard. */
  setVolumes(effects: number, music: number): void {
    this.effectsLevel = effects ** 2;
    this.musicLevel = music ** 2;
    this.audio?.effects.gain.setTargetAtTime(this.effectsLevel, this.audio.context.currentTime, 0.02);
    this.audio?.music.gain.setTargetAtTime(this.musicLevel, this.audio.context.currentTime, 0.1);
  }

  play(sound: Sound, amount: number = 0, speed: number = 1): void {
    if (this.audio?.context.state !== "running" || this.effectsLevel === 0) return;
    const { context, effects } = this.audio;
    if (context.currentTime < (this.playedAt.get(sound) ?? -1) + LEAST_GAP_SECONDS) return;
    this.playedAt.set(sound, context.currentTime);
    sound({ context, output: effects, time: context.currentTime }, amount, speed);
  }

  resume(): void {
    if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    if (!this.audio) {
      const context = new AudioContext();
      this.audio = { context, ...createMixer(context) };
      this.audio.effects.gain.value = this.effectsLevel;
      this.audio.music.gain.value = this.musicLevel;
      this.audio.timer = setInterval(() => this.watchClock() && this.keepTuneGoing(), (LOOK_AHEAD_SECONDS * 1000) / 2);
    }
    if (this.audio.context.state !== "running") void this.audio.context.resume();
  }

  /**
   * Says whether sound is being played. After a switch of apps, WebKit can report that it is while its clock stands
   * still (its bug 263627).
   */
  private watchClock(): boolean {
    const { context, timer } = this.audio!;
    if (context.state !== "running") return false;
    const stalls = context.currentTime === this.clock.time ? this.clock.stalls + 1 : 0;
    this.clock = { time: context.currentTime, stalls };
    if (stalls === STALLED.restart) void context.suspend().then(() => this.resume());
    if (stalls < STALLED.replace) return true;
    clearInterval(timer);
    void context.close();
    this.audio = null;
    this.clock.stalls = this.nextBarAt = 0;
    this.playedAt.clear();
    this.resume();
    return false;
  }

  private keepTuneGoing(): void {
    const { context, music } = this.audio!;
    if (this.musicLevel === 0) return;
    if (this.nextBarAt > context.currentTime + LOOK_AHEAD_SECONDS) return;
    const time = Math.max(this.nextBarAt, context.currentTime);
    const excitement = this.excitement();
    playBar({ context, output: music, time }, this.tune, this.bar++, excitement);
    this.nextBarAt = time + beatOf(this.tune, excitement) * BEATS_PER_BAR;
  }
}
