import { degree, later, noise, note, tone, type SoundTarget } from "./voices";

export const PENTATONIC = [0, 2, 4, 7, 9];

export function arpeggio(
  target: SoundTarget,
  steps: readonly number[],
  gap: number,
  level: number,
  seconds: number,
): void {
  steps.forEach((step, i) => note(later(target, i * gap), degree(PENTATONIC, step), level, seconds));
}

/** Some slides between two pitches, one after the other. */
export function warble(
  target: SoundTarget,
  count: number,
  gap: number,
  from: number,
  to: number,
  level: number,
  drift: number = 1,
): void {
  for (let i = 0; i < count; i++)
    tone(later(target, i * gap), from * drift ** i, to * drift ** i, level, gap * 1.3, gap * 0.3);
}

/** `amount` is the event's: a speed or a count. */
/** `speed` is the game's, where 1 is real time. A sound that gives a rhythm to play by has to follow it. */
export type Sound = (target: SoundTarget, amount: number, speed: number) => void;

/** The sounds that belong to neither game. */
export const SOUNDS = {
  record(target: SoundTarget): void {
    arpeggio(target, [5, 7, 8, 10], 0.09, 0.17, 0.5);
    arpeggio(later(target, 0.42), [5, 8, 10, 12], 0.012, 0.11, 1.3);
  },
  fish(target: SoundTarget, inRow: number): void {
    tone(target, 420 + 110 * Math.min(inRow, 6), 980 + 160 * Math.min(inRow, 6), 0.2, 0.08);
    noise(later(target, 0.04), 1800, 3600, 0.2, 0.1);
  },

  count(target: SoundTarget, amount: number): void {
    note(target, amount > 0 ? 7 : 19, 0.18, 0.25);
  },
} satisfies Record<string, Sound>;
