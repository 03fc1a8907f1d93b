import { randomFor } from "../simulation/random";
import { degree, later, noise, note, tone, type Overtone, type SoundTarget } from "./voices";

/** What a theme says of its music. The notes themselves are made up as it plays. */
export interface Tune {
  beatSeconds: number;
  /** Semitones above C. */
  scale: readonly number[];
  /** One chord to a bar, in semitones above middle C. */
  chords: readonly (readonly number[])[];
  lead: readonly Overtone[];
  /** A figure that is played in every bar: for each beat, semitones above the chord's first note, or null for a rest. */
  riff?: readonly (number | null)[];
}

export const BEATS_PER_BAR = 8;
const PAD: readonly Overtone[] = [
  [1, 1, 1],
  [2.004, 0.25, 0.8],
];

/** How far the run has come, and how well it is going: each from 0 to 1. */
export interface Excitement {
  height: number;
  streak: number;
}

/** The music quickens by up to this share with height, and with a streak. */
const QUICKENING: Excitement = { height: 0.3, streak: 0.08 };

export function beatOf({ beatSeconds }: Tune, { height, streak }: Excitement): number {
  return beatSeconds / (1 + QUICKENING.height * height + QUICKENING.streak * streak);
}

/** Height brings in a bass, a shaker and a drum, one after the other. A streak brings a harp. */
function playLayers(
  target: SoundTarget,
  chord: readonly number[],
  beatSeconds: number,
  { height, streak }: Excitement,
): void {
  for (let beat = 0; beat < BEATS_PER_BAR; beat++) {
    const onBeat = later(target, beat * beatSeconds);
    if (height > 0.1 && beat % 4 !== 1 && beat % 4 !== 2)
      note(onBeat, chord[0]! - 12 + (beat % 4 ? 7 : 0), 0.11, beatSeconds * 1.6, PAD);
    if (height > 0.3) noise(later(onBeat, beatSeconds / 2), 7000, 5000, beat % 2 ? 0.05 : 0.09, 0.04);
    if (height > 0.55 && beat % 2 === 0) tone(onBeat, 130, 45, 0.16, 0.13);
    if (streak > 0.3) note(later(onBeat, beatSeconds / 2), chord[beat % chord.length]! + 24, 0.035 * streak, 0.3);
  }
}

/** Plays one bar: a soft chord under a melody that wanders the scale. Each phrase is heard twice, so it is a tune. */
export function playBar(target: SoundTarget, tune: Tune, bar: number, excitement: Excitement): void {
  const { scale, chords, lead } = tune;
  const beatSeconds = beatOf(tune, excitement);
  const place = bar % chords.length;
  const random = randomFor(Math.floor(bar / (2 * chords.length)), place);
  for (const semitones of chords[place]!) note(target, semitones, 0.045, beatSeconds * BEATS_PER_BAR * 1.5, PAD, 0.5);

  playLayers(target, chords[place]!, beatSeconds, excitement);
  tune.riff?.forEach((semitones, beat) => {
    if (semitones !== null)
      note(later(target, beat * beatSeconds), chords[place]![0]! + semitones, 0.12, 1.4 * beatSeconds, lead);
  });
  let step = scale.length + Math.floor(random() * 3);
  for (let beat = 0; beat < BEATS_PER_BAR; beat++) {
    if (beat > 0 && random() > (beat % 2 === 0 ? 0.7 : 0.3)) continue;
    note(later(target, beat * beatSeconds), degree(scale, step), beat % 4 === 0 ? 0.08 : 0.055, 1.3, lead);
    step += [-2, -1, -1, 1, 1, 2][Math.floor(random() * 6)]!;
  }
}
