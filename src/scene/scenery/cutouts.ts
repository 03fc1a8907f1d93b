import { clamp, lerp } from "../../physics/scalar";
import type { Painter, Point, Style } from "./painter";

/** A flat shape of one colour. assets/cutouts.ts has ways to make them. */
export interface Cutout extends Style {
  points: readonly Point[];
  triangles: readonly number[];
}

/** Where one copy stands. A negative scale mirrors it. */
export type Place = readonly [x: number, y: number, scale: number];

export interface Cutouts extends Style {
  shapes: readonly Cutout[];
  /** Scattered copies take turns with these. */
  others?: readonly (readonly Cutout[])[];
  places: readonly Place[] | { spacing: number; y: readonly [number, number]; scale: readonly [number, number] };
  fog?: Fog;
}

/** Haze that thickens from none at one height to a share at a lower one. */
export type Fog = readonly [top: number, bottom: number, haze: number];

export function stamp(
  painter: Painter,
  shapes: readonly Cutout[],
  [x, y, scale]: Place,
  style: Style,
  fog?: Fog,
): void {
  const size = Math.abs(scale);
  for (const shape of shapes) {
    const points = shape.points.map(([across, up, own]): Point => {
      if (!fog || shape.glow) return [across * scale, up * size, own];
      const thickness = fog[2] * clamp((fog[0] - y - ((shape.y ?? 0) + up) * size) / (fog[0] - fog[1]), 0, 1);
      const haze = lerp(own?.haze ?? shape.haze ?? style.haze ?? 0, 1, thickness);
      return [across * scale, up * size, Object.assign({}, own, { haze })];
    });
    const place = { x: x + (shape.x ?? 0) * scale, y: (style.y ?? 0) + y + (shape.y ?? 0) * size };
    painter.add(points, shape.triangles, { phase: x }, style, shape, place);
  }
}

/** Copies of one picture, such as a balloon, a tree or a bird: at given places, or scattered across the screen. */
export function cutouts(painter: Painter, { shapes, others = [], places, fog, ...style }: Cutouts): void {
  if ("spacing" in places) {
    const pictures = [shapes, ...others];
    painter.scatter(places.spacing, 1, (x, random, index) => {
      const place = [x, lerp(...places.y, random()), lerp(...places.scale, random())] as const;
      stamp(painter, pictures.at(index % pictures.length)!, place, style, fog);
    });
    return;
  }
  for (const [x, y, scale] of places) {
    const across = style.grounded || style.pinX ? x : x * painter.spread;
    if (style.grounded || Math.abs(across) < painter.halfWidth + 2 * Math.abs(scale))
      stamp(painter, shapes, [across, y, scale], style, fog);
  }
}
