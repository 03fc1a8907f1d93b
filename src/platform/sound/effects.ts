import { degree, later, note, rustle, tone, type Take } from "./voices";

const PENTATONIC = [0, 2, 4, 7, 9];

function arpeggio(take: Take, steps: readonly number[], gap: number, level: number, seconds: number): void {
  steps.forEach((step, i) => note(later(take, i * gap), degree(PENTATONIC, step), level, seconds));
}

/** Every sound effect. `amount` is the event's: a speed or a count. */
export const EFFECTS = {
  appear(take: Take): void {
    rustle(take, 2600, 1300, 0.13, 0.4, 0.08);
  },
  jump(take: Take): void {
    rustle(take, 500, 1500, 0.7, 0.09, 0.015);
    rustle(later(take, 0.07), 700, 2000, 0.4, 0.08, 0.015);
    tone(take, 260, 540, 0.16, 0.16);
  },
  refund(take: Take): void {
    arpeggio(take, [3, 5], 0.08, 0.14, 0.35);
  },
  land(take: Take): void {
    for (let grain = 0; grain < 4; grain++)
      rustle(later(take, grain * 0.017), 2300 - grain * 380, 900, 0.36, 0.05, 0.003);
    tone(take, 190, 85, 0.36, 0.14);
    note(take, 7, 0.06, 0.3);
  },
  rebound(take: Take): void {
    tone(take, 240, 130, 0.3, 0.12);
    note(take, 14, 0.12, 0.25);
  },
  hit(take: Take): void {
    tone(take, 170, 48, 0.55, 0.32);
    rustle(take, 4200, 1500, 0.45, 0.25);
    [29, 34, 26, 31, 23].forEach((semitones, i) => note(later(take, 0.03 + i * 0.045), semitones, 0.06, 0.22));
  },
  bump(take: Take, amount: number): void {
    const force = Math.min(1, 0.3 + amount / 24);
    tone(take, 210, 80, 0.4 * force, 0.13);
    rustle(take, 900, 400, 0.5 * force, 0.08);
  },
  record(take: Take): void {
    arpeggio(take, [5, 7, 8, 10], 0.09, 0.17, 0.5);
    arpeggio(later(take, 0.42), [5, 8, 10, 12], 0.012, 0.11, 1.3);
  },
  count(take: Take, amount: number): void {
    note(take, amount > 0 ? 7 : 19, 0.18, 0.25);
  },
} satisfies Record<string, (take: Take, amount: number) => void>;

export type EffectName = keyof typeof EFFECTS;
