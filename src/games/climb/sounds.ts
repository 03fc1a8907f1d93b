import { arpeggio, SOUNDS, warble, type Sound } from "../../audio/effects";
import { later, noise, note, tone } from "../../audio/voices";
import type { ClimbEventType } from "./rules/state";

/** Climb's sounds, by event. */
export const CLIMB_SOUNDS: Record<Exclude<ClimbEventType, "arrive">, Sound> = {
  bounce(target) {
    tone(target, 220, 440, 0.24, 0.13);
    noise(target, 1900, 900, 0.25, 0.05);
  },
  glide(target) {
    tone(target, 294, 587, 0.2, 0.16);
    note(target, 14, 0.07, 0.25);
  },
  vanish(target) {
    noise(target, 3000, 6000, 0.2, 0.25, 0.02);
    arpeggio(target, [12, 10, 8], 0.04, 0.08, 0.25);
  },
  break(target) {
    for (let crack = 0; crack < 3; crack++)
      noise(later(target, crack * 0.05), 1500 - crack * 350, 400, 0.6, 0.07, 0.002);
    tone(target, 140, 70, 0.2, 0.15);
  },
  spring: (target) => warble(target, 4, 0.06, 240, 520, 0.16, 1.2),
  trampoline(target) {
    tone(target, 90, 260, 0.4, 0.3);
    tone(later(target, 0.1), 300, 1200, 0.1, 0.7, 0.05);
  },
  jetpack(target) {
    for (let gust = 0; gust < 5; gust++) noise(later(target, gust * 0.38), 260 + gust * 50, 620, 0.6, 0.8, 0.12);
  },
  balloon: (target) => tone(target, 330, 880, 0.14, 0.6, 0.1),
  feather: (target) => arpeggio(target, [8, 10, 13], 0.06, 0.12, 0.5),
  flap(target) {
    for (const beat of [0, 0.09]) noise(later(target, beat), 500, 1900, 0.6, 0.1, 0.02);
  },
  throw: (target) => noise(target, 1400, 3600, 0.4, 0.12, 0.02),
  splat(target) {
    noise(target, 1600, 500, 0.6, 0.14, 0.003);
    warble(target, 2, 0.09, 700, 420, 0.12, 0.8);
  },
  stomp(target) {
    tone(target, 200, 70, 0.4, 0.14);
    warble(later(target, 0.05), 2, 0.08, 520, 900, 0.12, 1.2);
  },
  blocked(target) {
    note(target, 21, 0.14, 0.12);
    noise(target, 2600, 1400, 0.3, 0.05);
  },
  bump: (target) => tone(target, 200, 90, 0.3, 0.1),
  combo: (target, length) => arpeggio(target, [5 + Math.min(length, 9)], 0, 0.14, 0.5),
  fish: SOUNDS.fish,
  mist: (target) => noise(target, 200, 900, 0.45, 1.2, 0.5),
  finish: SOUNDS.record,
  milestone: (target) => arpeggio(target, [5, 8, 10, 13], 0.07, 0.14, 0.7),
  monsterNear: (target) => warble(target, 3, 0.17, 820, 520, 0.09),
  ufoNear: (target) => warble(target, 7, 0.12, 620, 880, 0.07, 1.02),
  holeNear(target) {
    tone(target, 170, 120, 0.22, 1.3, 0.4);
    noise(target, 420, 180, 0.4, 1.2, 0.4);
  },
  fallEnding: (target) => tone(target, 1000, 180, 0.16, 1.1, 0.04),
  monsterEnding(target) {
    tone(target, 170, 48, 0.5, 0.3);
    warble(later(target, 0.15), 3, 0.14, 600, 440, 0.1, 0.85);
  },
  ufoEnding: (target) => warble(target, 9, 0.08, 400, 520, 0.1, 1.16),
  holeEnding(target) {
    warble(target, 8, 0.09, 700, 520, 0.12, 0.8);
    noise(target, 2400, 150, 0.4, 0.8, 0.1);
  },
};
