import { CAST } from "../../../assets/characters";
import { arpeggio, type Sound } from "../../audio/effects";
import type { Tune } from "../../audio/tune";
import { later, noise, tone, type Overtone, type SoundTarget } from "../../audio/voices";
import type { Boss, FightEventType } from "../../simulation/fight";
import { LANDS_AT, LEAVES_AT, RAGES_AT } from "./pose";

// prettier-ignore
export const LEADS = {
  horn: [[1, 1, 1], [2, 0.55, 0.9], [3, 0.35, 0.7], [4, 0.15, 0.5]],
  reed: [[1, 1, 1], [3, 0.4, 0.8], [5, 0.18, 0.5]],
  wood: [[1, 1, 0.5], [4, 0.3, 0.15]],
  bell: [[1, 1, 1.6], [2.4, 0.3, 0.9], [4.1, 0.1, 0.4]],
} satisfies Record<string, readonly Overtone[]>;

/** A tune whose chords have these roots, in semitones from middle C. `third` is 3 for minor chords and 4 for major. */
export function tuneOf(own: Omit<Tune, "chords">, third: number, roots: readonly number[]): Tune {
  return { ...own, chords: roots.map((root) => [root, root + 7, root + 12 + third]) };
}

function thud(target: SoundTarget, level: number): void {
  tone(target, 150, 42, level, 0.3);
  noise(target, 1500, 300, level, 0.16);
}

/** The sounds of a boss's fight, in its own voice. `own` has at least the signal of its attacks. */
export function soundsOf(
  boss: Boss,
  own: Partial<Record<FightEventType, Sound>> & { bossTell: Sound },
): Record<FightEventType, Sound> {
  const cry = (target: SoundTarget, seconds: number): void => CAST[boss].voice(later(target, seconds), 0, 1);
  function roar(target: SoundTarget, seconds: number): void {
    noise(later(target, seconds), 260, 700, 0.5, 0.8, 0.12);
    cry(target, seconds);
    cry(target, seconds + 0.45);
  }
  return {
    bossEnter(target, _, speed) {
      tone(target, 1100, 260, 0.1, LANDS_AT / speed, 0.05);
      thud(later(target, LANDS_AT / speed), 0.6);
      roar(target, 1.1 / speed);
    },
    bossAttack: (target) => noise(target, 500, 1800, 0.3, 0.16, 0.02),
    bossCharge: (target, step) => arpeggio(target, [6 + 2 * step, 8 + 2 * step], 0.05, 0.16, 0.3),
    bossOpen(target) {
      thud(target, 0.3);
      tone(target, 380, 1100, 0.14, 0.25);
    },
    bossMiss: (target) => cry(target, 0.1),
    bossHurt(target, harm) {
      thud(target, 0.55);
      arpeggio(later(target, 0.05), [7, 9, 10, 12, 14].slice(0, 1 + harm), 0.055, 0.16, 0.45);
      cry(target, 0.14);
    },
    bossRage: (target, _, speed) => roar(target, RAGES_AT / speed),
    bossBeaten(target, _, speed) {
      for (const seconds of [0.34, 0.68, LEAVES_AT]) thud(later(target, seconds / speed), 0.5);
      tone(later(target, LEAVES_AT / speed), 900, 120, 0.15, 1.2, 0.05);
      arpeggio(later(target, (LEAVES_AT + 0.4) / speed), [5, 7, 8, 10, 12, 13], 0.12, 0.12, 0.6);
    },
    ...own,
  };
}
