import { times } from "./geometry";

// Ways to paint a block's face.

/** The size of a face, in hundredths of a world unit. A face repeats sideways, and each cell can hold an emblem. */
export const FACE = { width: 400, height: 70, cell: 50, emblemY: 44 };

/** An SVG path, which is filled, or stroked if it has a width. */
export type Patch = readonly [colour: string, path: string, width?: number];

export function band(colour: string, top: number, height: number): Patch {
  return [colour, `M0 ${top}H${FACE.width}v${height}H0`];
}

/** Repeats a path of relative steps `count` times along the face. */
export function repeated(colour: string, count: number, y: number, steps: string, width?: number): Patch {
  return [colour, times(count + 1, (i) => `M${(i * FACE.width) / count} ${y}${steps}`).join(""), width];
}

/** Snow or icing from the top down to each depth in turn, in round drips, with its shadow. */
export function cap(colour: string, shadow: string, depths: readonly number[]): Patch[] {
  const step = FACE.width / depths.length;
  const outline = (drop: number): string =>
    `M0 0V${depths[0]! + drop}${depths
      .map((depth, i) => {
        const fall = depths[(i + 1) % depths.length]! - depth;
        return `c${0.8 * step} 0 ${0.2 * step} ${fall} ${step} ${fall}`;
      })
      .join("")}V0`;
  return [
    [shadow, outline(4)],
    [colour, outline(0)],
  ];
}

export function dot(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01`;
}
