import { times } from "./geometry";
import { dot, FACE, repeated, type Patch } from "./block-textures";

const WHITE = "#ffffff";
const MIDDLE = FACE.width / 2;

function lamps(lit: number): Patch[] {
  const rings = times(3, (lamp) => dot(MIDDLE + 30 * (lamp - 1), FACE.emblemY, 11));
  return [
    [WHITE, rings.join(""), 3.6],
    [WHITE, rings.slice(0, lit).join("")],
  ];
}

/** A kind of block has a white mark as well as a colour. Each has a picture for each of its states, about the middle of a face. */
export const MARKS = {
  none: [],
  arrows: [-1, 1].map((way) => [
    repeated(WHITE, 10, 26, `m${-14 * way} 0h${15 * way}l${14 * way} 18 ${-14 * way} 18h${-15 * way}l${14 * way}-18`),
  ]),
  lamps: times(4, lamps),
  sparkle: [[[WHITE, `M${MIDDLE} 24q3 17 20 20q-17 3-20 20q-3-17-20-20q17-3 20-20`]]],
  streaks: [[repeated(WHITE, 5, 32, "m-26 0h44m-30 12h54m-74 12h40", 4.4)]],
  coil: [[[WHITE, `M${MIDDLE - 13} 28l26 6.4-26 6.4 26 6.4-26 6.4 26 6.4`, 4]]],
  cross: [[[WHITE, `M${MIDDLE - 15} 29l30 30m0-30l-30 30`, 8]]],
} satisfies Record<string, Patch[][]>;

export type Mark = keyof typeof MARKS;
