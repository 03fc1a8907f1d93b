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

/** So many blocks under the top bend with it. */
export const BENDING = 7;

/** The share of the top's shift that a block has, at a depth under it. */
export function bendAt(depth: number): number {
  const left = Math.max(0, 1 - depth / BENDING);
  return left * left;
}
