import type { BlockKind } from "./kinds";

/** The tower keeps this many blocks. Lower ones repeat them, so memory is flat however high it grows. */
export const REMEMBERED = 128;

export interface TowerBlock {
  x: number;
  width: number;
  kind: BlockKind;
}

export type Tower = TowerBlock[];

export function towerBlockAt(tower: Tower, index: number): TowerBlock {
  return tower[index % REMEMBERED]!;
}

export function stackBlock(tower: Tower, index: number, block: TowerBlock): void {
  tower[index % REMEMBERED] = block;
}

/** How many blocks under the top bend with it. */
export const BENDING = 7;

/** How much of the top's sideways shift a block shares, from 0 to 1, when it is `depth` blocks under the top. */
export function bendAt(depth: number): number {
  const left = Math.max(0, 1 - depth / BENDING);
  return left * left;
}
