import type { Random } from "../../simulation/random";
import { times, zigzag } from "../geometry";
import type { Cutout } from "./cutouts";
import type { Point, Style } from "./painter";

type Corner = readonly [x: number, y: number];

/** Half the angle of a billow's arc, in radians. */
const BULGE = 1.08;

/** An arc that bulges to the left of the way from one corner to another. */
export function billow([fromX, fromY]: Corner, [toX, toY]: Corner): Corner[] {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const steps = Math.min(9, Math.round(2.6 + 3 * Math.hypot(dx, dy)));
  return times(steps + 1, (i) => {
    const angle = BULGE * ((2 * i) / steps - 1);
    const along = 0.5 + Math.sin(angle) / (2 * Math.sin(BULGE));
    const out = (Math.cos(angle) - Math.cos(BULGE)) / (2 * Math.sin(BULGE));
    return [fromX + along * dx - out * dy, fromY + along * dy + out * dx];
  });
}

/** A convex outline, from its highest corner, so that the triangles lie level. */
function filled(corners: readonly Corner[], toneAt: (y: number) => Style): Cutout {
  const top = corners.reduce((best, [, y], i) => (y > corners[best]![1] ? i : best), 0);
  const points = [...corners.slice(top), ...corners.slice(0, top)].map(([x, y]): Point => [x, y, toneAt(y)]);
  return { points, triangles: zigzag(points.length) };
}

/** Billows of uneven sizes around a hump that stands on y = 0. `outline` is the hump's. */
export function heap(
  wide: number,
  tall: number,
  billows: number,
  random: Random,
  toneAt: (y: number) => Style,
): { outline: Corner[]; shapes: Cutout[] } {
  let total = 0;
  const ends = times(
    billows,
    (i) => (total += (0.3 + 1.2 * random() ** 2) * (0.3 + Math.sin((Math.PI * (i + 0.5)) / billows))),
  );
  const outline = [0, ...ends].map((end): Corner => {
    const out = (2 * end) / total - 1;
    return [wide * out, tall * (1 - Math.abs(out) ** 1.6)];
  });
  const arcs = times(billows, (i) => billow(outline[i]!, outline[i + 1]!));
  return { outline, shapes: [outline, ...arcs].map((corners) => filled(corners, toneAt)) };
}
