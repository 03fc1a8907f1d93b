import { lerp } from "../../physics/scalar";
import type { Painter, Point, Style } from "./painter";

/** A flat shape of one colour. assets/cutouts.ts has ways to make them. */
export interface Cutout extends Style {
  points: readonly Point[];
  triangles: readonly number[];
}

/** A negative scale mirrors. */
export type Place = readonly [x: number, y: number, scale: number];

export interface Cutouts extends Style {
  shapes: readonly Cutout[];
  places: readonly Place[] | { spacing: number; y: readonly [number, number]; scale: readonly [number, number] };
}

export function stamp(painter: Painter, shapes: readonly Cutout[], [x, y, scale]: Place, style: Style): void {
  const size = Math.abs(scale);
  for (const { points, triangles, ...own } of shapes) {
    painter.add(
      points.map(([across, up, more]): Point => [across * scale, up * size, more]),
      triangles,
      { phase: x, ...style, ...own, x: x + (own.x ?? 0) * scale, y: (style.y ?? 0) + y + (own.y ?? 0) * size },
    );
  }
}

/** Copies of one picture, such as a balloon, a tree or a bird: at given places, or scattered across the screen. */
export function cutouts(painter: Painter, { shapes, places, ...style }: Cutouts): void {
  if ("spacing" in places) {
    painter.scatter(places.spacing, 1, (x, random) =>
      stamp(painter, shapes, [x, lerp(...places.y, random()), lerp(...places.scale, random())], style),
    );
    return;
  }
  for (const [x, y, scale] of places) {
    const across = style.grounded ? x : x * painter.spread;
    if (style.grounded || Math.abs(across) < painter.halfWidth + 2 * Math.abs(scale))
      stamp(painter, shapes, [across, y, scale], style);
  }
}
