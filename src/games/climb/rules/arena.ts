import type { ClimbBoss } from "./fight/state";
import type { ClimbLevel } from "./level-schema";

// What the arena of a fight needs.

type Platform = ClimbLevel["platforms"][number];

export const ARENA_HEIGHT = 10;
/** One bounce from the floor reaches this. From anything higher, a bounce goes in among the boss and its attacks. */
export const LOW = 3.4;

/** For the puffin's beak to stick in, on the right or on the left. */
export function ledgeAt(side: number): Platform {
  return { kind: "ledge", x: 2.25 * side, y: 2.7, width: 2.3 };
}

export function lacksLedge({ platforms }: ClimbLevel, boss: ClimbBoss): boolean {
  return boss === "puffin" && !platforms.some(({ kind, y }) => kind === "ledge" && y <= LOW);
}

export function clearAbove(level: ClimbLevel, height: number): void {
  level.platforms = level.platforms.filter(({ y }) => y <= height);
  level.dangers &&= level.dangers.filter(({ y }) => y <= height);
}
