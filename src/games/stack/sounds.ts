import { arpeggio, PENTATONIC, SOUNDS, type Sound } from "../../audio/effects";
import { degree, later, noise, note, tone, type SoundTarget } from "../../audio/voices";
import { BLOCKS } from "./kinds";
import type { BlockKind, EventOf } from "./rules/kinds";
import type { StackEventType } from "./rules/state";
import { TICK } from "../../simulation/time";
import { BEEP_TICKS } from "./rules/block";
import type { FightEventType } from "../../simulation/fight";

/** The sounds of the events that belong to no one kind of block. */
const SHARED: Record<Exclude<StackEventType, EventOf<BlockKind> | FightEventType>, Sound> = {
  appear(target: SoundTarget): void {
    noise(target, 2600, 1300, 0.13, 0.4, 0.08);
  },
  jump(target: SoundTarget): void {
    noise(target, 500, 1500, 0.7, 0.09, 0.015);
    noise(later(target, 0.07), 700, 2000, 0.4, 0.08, 0.015);
    tone(target, 260, 540, 0.16, 0.16);
  },
  refund(target: SoundTarget): void {
    arpeggio(target, [3, 5], 0.08, 0.14, 0.35);
  },
  land(target: SoundTarget): void {
    for (let grain = 0; grain < 4; grain++)
      noise(later(target, grain * 0.017), 2300 - grain * 380, 900, 0.36, 0.05, 0.003);
    tone(target, 190, 85, 0.36, 0.14);
    note(target, 7, 0.06, 0.3);
  },
  rebound(target: SoundTarget): void {
    tone(target, 240, 130, 0.3, 0.12);
    note(target, 14, 0.12, 0.25);
  },
  hit(target: SoundTarget): void {
    tone(target, 170, 48, 0.55, 0.32);
    noise(target, 4200, 1500, 0.45, 0.25);
    [29, 34, 26, 31, 23].forEach((semitones, i) => note(later(target, 0.03 + i * 0.045), semitones, 0.06, 0.22));
  },
  bump(target: SoundTarget, amount: number): void {
    const force = Math.min(1, 0.3 + amount / 24);
    tone(target, 210, 80, 0.4 * force, 0.13);
    noise(target, 900, 400, 0.5 * force, 0.08);
  },
  /** The bell climbs the scale through a streak, and stays at the top of it. */
  perfect(target: SoundTarget, streak: number): void {
    const semitones = degree(PENTATONIC, Math.min(14, 4 + streak));
    note(target, semitones, 0.22, 0.9);
    note(later(target, 0.06), semitones + 7, 0.06, 0.6);
  },
  boost(target: SoundTarget): void {
    noise(target, 500, 4000, 0.3, 0.35, 0.25);
  },
  lift(target: SoundTarget, count: number): void {
    note(target, degree(PENTATONIC, 7 + Math.min(count, 6)), 0.15, 0.3);
    tone(target, 150, 260, 0.18, 0.1);
  },
  finish: SOUNDS.record,
  shield(target: SoundTarget): void {
    arpeggio(target, [7, 9, 10, 12], 0.05, 0.11, 0.7);
  },
  saved(target: SoundTarget): void {
    noise(target, 4200, 1500, 0.4, 0.25);
    for (const semitones of [-5, 7, 14]) note(target, semitones, 0.15, 0.9);
  },
  /** Four rising beeps in fog. The rules emit the first three, and the fourth follows at the moment to tap. */
  beep(target: SoundTarget, left: number, speed: number): void {
    note(target, 19 - 2 * left, 0.2, 0.1);
    if (left === 0) note(later(target, (BEEP_TICKS * TICK) / speed), 24, 0.26, 0.2);
  },
  spring(target: SoundTarget): void {
    for (let turn = 0; turn < 3; turn++) tone(later(target, 0.06 * turn), 180 + 70 * turn, 480 + 90 * turn, 0.16, 0.1);
  },
  dive(target: SoundTarget): void {
    noise(target, 3000, 600, 0.5, 0.12, 0.01);
    tone(target, 700, 200, 0.14, 0.12);
  },
  clear(target: SoundTarget): void {
    arpeggio(target, [6, 8], 0.05, 0.1, 0.2);
  },
  fish: SOUNDS.fish,

  rush(target: SoundTarget): void {
    noise(target, 700, 3200, 0.4, 0.3, 0.1);
    tone(target, 330, 740, 0.07, 0.35, 0.05);
  },
};

/** Stack's sounds, by event. */
export const STACK_SOUNDS: Record<Exclude<StackEventType, FightEventType>, Sound> = Object.assign(
  {},
  SHARED,
  ...Object.values(BLOCKS).map(({ sounds }) => sounds),
);
