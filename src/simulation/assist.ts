/** Help that a player has turned on. It is part of a run's setup, so it travels with the recording. */
export interface Assist {
  /** The game's speed, where 1 is real time. No rule reads it: the page plays the ticks more slowly. */
  speed: number;
  /** How many losses are forgiven. */
  shields: number;
  /** The ring that shows when to tap stays on. */
  ring: boolean;
}

/** The kinds of help that a game has to build in. Every game can be slowed down. */
export type Aid = "shields" | "ring";

export const NO_ASSIST: Assist = { speed: 1, shields: 0, ring: false };
export const SLOWEST_ASSIST = 0.5;
export const MOST_ASSIST_SHIELDS = 3;

export function isSameAssist(a: Assist = NO_ASSIST, b: Assist = NO_ASSIST): boolean {
  return a.speed === b.speed && a.shields === b.shields && a.ring === b.ring;
}

/** As much of the wanted help as a game with these aids can give, or undefined if that is none. */
export function assistWith(aids: readonly Aid[], { speed, shields, ring }: Assist): Assist | undefined {
  const assist = { speed, shields: aids.includes("shields") ? shields : 0, ring: ring && aids.includes("ring") };
  return isSameAssist(assist, NO_ASSIST) ? undefined : assist;
}
