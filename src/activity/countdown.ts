const BEAT_MS = 400;
const BEATS = 3;

/** The three beats before a paused run goes on, or a room's round begins. */
export class Countdown {
  /** Beats left; 0 when it is not counting. */
  beats: number = 0;
  endsAt: number = 0;
  private beatMs: number = BEAT_MS;

  constructor(private readonly onBeat: (beats: number) => void) {}

  start(time: number): void {
    this.countTo(time + BEATS * BEAT_MS, BEAT_MS);
  }

  countTo(endsAt: number, beatMs: number): void {
    if (this.beats > 0) return;
    this.endsAt = endsAt;
    this.beatMs = beatMs;
    this.count(BEATS);
  }

  cancel(): void {
    this.count(0);
  }

  /** Advances the countdown. Returns true if it has just reached zero. */
  advance(time: number): boolean {
    if (this.beats === 0) return false;
    this.count(Math.min(BEATS, Math.max(0, Math.ceil((this.endsAt - time) / this.beatMs))));
    return this.beats === 0;
  }

  private count(beats: number): void {
    if (beats === this.beats) return;
    this.beats = beats;
    this.onBeat(beats);
  }
}
