import { DEPTHS } from "../../scene/depths";
import { DANGER, GOLD, INK, outward, spray } from "../../scene/effects";
import { times } from "../../scene/geometry";
import type { Particle } from "../../scene/particles";
import { BALL, DOT, facetedPolygon, rings, STAR, stroke } from "../../scene/shapes";
import { lerp } from "../../physics/scalar";

// The signs that all fights share. Gold shows where to hurt a boss, and the colour of danger where it will strike.

// prettier-ignore
const ARROWHEAD = facetedPolygon([[0, -0.9], [-1, 0.5], [0, 0.2], [1, 0.5]], 0);

/** Points down at its origin. */
export const TARGET: Particle[] = [
  { shape: ARROWHEAD, colour: INK, size: [0.4, 0.47], at: [0, 0.56] },
  { shape: ARROWHEAD, colour: GOLD, size: [0.28, 0.35], at: [0, 0.57] },
];

/** An arrow in each of some places, given with the way that it points as a number of quarter turns from the right. */
export function arrows(
  colour: string,
  places: readonly (readonly [x: number, y: number, turns: number])[],
): Particle[] {
  return places.flatMap(([x, y, turns]) => {
    const [along, up] = outward((turns * Math.PI) / 2, 0.2);
    // prettier-ignore
    const path = [[-along - 1.3 * up, -up + 1.3 * along], [along / 2, up / 2], [-along + 1.3 * up, -up - 1.3 * along]] as const;
    return [
      { shape: stroke(path, 0.24), colour: INK, size: [1, 1.15], at: [x, y] },
      { shape: stroke(path, 0.12), colour, size: [1, 1.15], at: [x, y] },
    ] satisfies Particle[];
  });
}

/** A dashed line that leads down from its origin. */
export function dashes(colour: string, length: number): Particle[] {
  return times(Math.round(length / 0.6), (i): Particle[] => {
    // prettier-ignore
    const dash = (tint: string, width: number): Particle => ({ shape: stroke([[0, width / 2], [0, -0.22 - width / 2]], width), colour: tint, size: [1, 1], at: [0, -0.6 * i], depth: 0.8 });
    return [dash("#140a28", 0.22), { ...dash(colour, 0.13), depth: 0.78 }];
  }).flat();
}

type Point = readonly [x: number, y: number];

/** Dots along a curve that bends towards `via`. They grow towards its end, which shows the way. */
export function dottedCurve(colour: string, from: Point, via: Point, to: Point, count: number): Particle[] {
  return times(count, (i): Particle[] => {
    const share = i / (count - 1);
    const along = (axis: 0 | 1): number =>
      lerp(lerp(from[axis], via[axis], share), lerp(via[axis], to[axis], share), share);
    const dot = (tint: string, size: number, depth: number): Particle => ({
      shape: DOT,
      colour: tint,
      size: [size, size],
      at: [along(0), along(1)],
      depth,
    });
    return [dot(INK, 0.1 + 0.06 * share, 0.62), dot(colour, 0.06 + 0.06 * share, 0.6)];
  }).flat();
}

/** Stands on the ground, under whatever is about to fall. */
export const FALL_LINE: Particle[] = dashes(DANGER, 6).map((dash) => ({ ...dash, at: [0, dash.at![1] + 5.9] }));

export const IMPACT: Particle[] = [
  // prettier-ignore
  { shape: rings(20, [[0.55, 0], [0.9, 1], [1, 0]]), colour: "#ffffff", size: [0.4, 1.9], life: 0.35 },
  ...spray(9, (between, angle, i) => ({
    shape: STAR,
    colour: i % 2 ? GOLD : "#ffffff",
    size: [between(0.3, 0.45), 0.15],
    life: between(0.5, 0.8),
    velocity: outward(angle, between(5, 9), 1),
    gravity: 3,
    spin: between(-6, 6),
  })),
];

/** Out of both ears. */
export const STEAM: Particle[] = spray(14, (between, _, i) => ({
  shape: BALL,
  colour: "#ffffff",
  size: [0.1, between(0.25, 0.4)],
  life: 0.6,
  delay: 0.06 * i,
  at: [i % 2 ? 1 : -1, 1],
  velocity: [i % 2 ? 3.5 : -3.5, between(2, 5)],
  depth: DEPTHS.behindFigures,
}));
