import { lerp } from "../src/physics/scalar";
import { grid, times, TURN } from "../src/scene/geometry";
import type { Point, Style } from "../src/scene/scenery/painter";
import { billow } from "../src/scene/scenery/ridges";
import { box, glowing, graded, line, placed, ribbon, type Picture } from "./cutouts";

// Pictures of weather.

/** Billows as x, y, radius, x, …, from the highest. It is `height` tall, and darkens towards its base. */
function heap(height: number, numbers: readonly number[]): Picture {
  const toneAt = (up: number, light: number): Style => ({ light: light === 1 ? 1 : 0.5 + (0.35 * up) / height });
  const billows = times(numbers.length / 3, (i) => numbers.slice(3 * i, 3 * i + 3) as [number, number, number]);
  // Its body is in level slices, each as wide as the billows above it, so that no pixel of it is filled twice.
  const slices = billows.flatMap(([, top], i) => {
    const edges = billows.slice(0, i + 1).flatMap(([x, , radius]) => [x - radius, x + radius]);
    const [left, right, bottom] = [Math.min(...edges), Math.max(...edges), billows[i + 1]?.[1] ?? 0];
    return top > bottom ? [box("#ffffff", (left + right) / 2, bottom, right - left, top - bottom)] : [];
  });
  const caps = billows.flatMap(([x, y, radius]) =>
    placed(billow((up, light) => toneAt(y + radius * up, light), radius > 0.6 ? 13 : 9).shapes, x, y, radius),
  );
  return [...graded(slices, (_, up) => toneAt(up, 0)), ...caps];
}

/** In billows above, and thinning into the air below. */
export const CLOUD = graded(
  placed(heap(0.8, [-0.25, 0, 0.72, 0.5, 0, 0.52, -0.95, 0, 0.38, 1.05, 0, 0.28, -1.4, 0, 0.18]), 0, 0, 1.15, 0.9),
  (_, y) => ({ light: 1, haze: 0.85 - 1.2 * y }),
);

// prettier-ignore
export const CUMULUS = heap(4.4, [
  0, 3.4, 0.9, 0.9, 2.7, 0.6, -0.8, 2.5, 0.8, 0.3, 1.9, 0.85, 1.45, 1.45, 0.7, -1.3, 1.1, 0.95, 0.6, 0.5, 1.05, 2.1, 0.4, 0.7,
]);

const BOLT_PATH = [0.3, 2.3, -0.25, 0, 0.12, -0.35, -0.4, -1.5, -0.05, -1.75, -0.55, -2.9, -0.3, -3.1, -0.8, -4.8];

/** It narrows to a point. */
export const BOLT: Picture = glowing(
  ...(
    [
      ["#e0d0ff", 0.2, 0.55],
      ["#ffffff", 0.1, 0],
    ] as const
  ).flatMap(([colour, half, haze]) => [
    { ...line(colour, 0.45 * half, [0.05, -0.35, 0.6, -1.1, 0.5, -1.45, 0.95, -2.3]), haze },
    {
      colour,
      haze,
      points: times(16, (i): Point => [
        BOLT_PATH[i & ~1]! + (i % 2 ? 1 : -1) * half * (1 - (i >> 1) / 7.2),
        BOLT_PATH[i | 1]!,
      ]),
      triangles: grid(8, 2),
    },
  ]),
);

/** A glow of radius 1 in the sky. `haze` is at its middle. */
export function halo(colour: string, haze: number): Picture {
  const points = [0, 0.4, 1].flatMap((radius) =>
    times(12, (i): Point => [
      radius * Math.cos((TURN * i) / 12),
      radius * Math.sin((TURN * i) / 12),
      { haze: lerp(haze, 1, radius ** 0.7) },
    ]),
  );
  return [{ colour, glow: 1, points, triangles: grid(3, 12, true) }];
}

/** A long, flat cloud whose top catches the sun. */
export function streak(colour: string, edge: string): Picture {
  const spine = [-1, 0, 0, -0.45, 0.06, 0.09, 0.3, 0.04, 0.07, 1, 0, 0];
  return [...glowing(ribbon(edge, spine, 1, -1, -0.4)), ribbon(colour, spine, 0.9, -0.4, 0.7)];
}

/** Beams from the origin that fade with distance. Each is an angle and a width, in radians. */
export function beams(
  colour: string,
  length: number,
  haze: number,
  fan: readonly (readonly [number, number])[],
): Picture {
  return fan.map(([angle, width]) => ({
    colour,
    glow: 1,
    // In several rows, to follow the sky's colours.
    points: times(6, (i) => i / 5).flatMap((share) =>
      [angle, angle + width].map((each): Point => [
        share * length * Math.cos(each),
        share * length * Math.sin(each),
        { haze: lerp(haze, 1, share) },
      ]),
    ),
    triangles: grid(6, 2),
  }));
}
