import { arpeggio, SOUNDS, warble, type Sound } from "../../audio/effects";
import { later, noise, note, tone } from "../../audio/voices";
import { DANGERS } from "./kinds";
import { reactionsBy } from "./reactions";
import { DANGER_KINDS, type DangerKind } from "./rules/kinds";
import type { ClimbEventType } from "./rules/state";
import type { FightEventType } from "../../simulation/fight";

type DangerSounds = Record<`${DangerKind}${"Near" | "Ending"}`, Sound>;

function dangerSounds(): DangerSounds {
  return Object.fromEntries(
    DANGER_KINDS.flatMap((kind) => [
      [`${kind}Near`, DANGERS[kind].sounds.near],
      [`${kind}Ending`, DANGERS[kind].sounds.ending],
    ]),
  ) as DangerSounds;
}

const INFLATE: Sound = (target) => tone(target, 330, 880, 0.14, 0.6, 0.1);

/** Climb's sounds, by event. */
export const CLIMB_SOUNDS: Record<Exclude<ClimbEventType, "arrive" | FightEventType>, Sound> = {
  ...reactionsBy("sound"),
  ...dangerSounds(),
  balloon: INFLATE,
  rescue: INFLATE,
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
  fallEnding: (target) => tone(target, 1000, 180, 0.16, 1.1, 0.04),
};
