import { clamp, lerp } from "../src/physics/scalar";
import { grid, times, TURN } from "../src/scene/geometry";
import type { Point, Style } from "../src/scene/scenery/painter";
import { heap } from "../src/scene/scenery/cloud";
import { randomFor } from "../src/simulation/random";
import { glowing, placed, polygon, type Picture } from "./cutouts";

// Pictures of weather.

/** Heaps as x, y, half width, height, x, …, from the farthest. `toneAt` is given a share of a heap's height. */
export function heaps(billows: number, numbers: readonly number[], toneAt: (share: number) => Style): Picture {
  return times(numbers.length / 4, (i) => {
    const [x, y, wide, tall] = numbers.slice(4 * i) as [number, number, number, number];
    const { shapes } = heap(wide, tall, billows, randomFor(billows, i), (up) => toneAt(clamp(up / tall, 0, 1)));
    return placed(shapes, x, y);
  }).flat();
}

/** Long and flat below, where it thins into the air. */
export const CLOUD = heaps(7, [0, 0, 1.7, 0.55, 1.2, -0.2, 1.3, 0.26], (up) => ({ haze: 0.8 - 0.7 * up }));

/** It is 7 tall. */
export const CUMULUS = heaps(14, [0.4, 0, 2.9, 6.6, -0.9, 0, 2.4, 3.5, 1.5, 0, 2.2, 2.2], (up) => ({
  light: up,
}));

const BOLT_PATH = [0.45, 3.2, -0.25, 0, 0.12, -0.35, -0.4, -1.5, -0.05, -1.75, -0.55, -2.9, -0.3, -3.1, -0.8, -4.8];

/** It narrows to a point. */
export const BOLT: Picture = glowing(
  polygon("#ffffff", [0.05, -0.3, 0.68, -1.1, 0.56, -1.45, 0.95, -2.3, 0.48, -1.47, 0.56, -1.12, -0.05, -0.45]),
  {
    colour: "#ffffff",
    points: times(16, (i): Point => [
      BOLT_PATH[i & ~1]! + (i % 2 ? 0.14 : -0.14) * (1 - (i >> 1) / 7.2),
      BOLT_PATH[i | 1]!,
    ]),
    triangles: grid(8, 2),
  },
);

/** A glow of radius 1 in the sky. `haze` is at its middle. */
export function halo(colour: string, haze: number): Picture {
  const points = [0, 0.4, 1].flatMap((radius) =>
    times(20, (i): Point => [
      radius * Math.cos((TURN * i) / 20),
      radius * Math.sin((TURN * i) / 20),
      { haze: lerp(haze, 1, radius ** 0.7) },
    ]),
  );
  return [{ colour, glow: 1, points, triangles: grid(3, 20, true) }];
}

/** Beams from the origin that fade with distance. Each is an angle and a width, in radians. They fade in from the distance `from`. */
export function beams(
  colour: string,
  length: number,
  haze: number,
  fan: readonly (readonly [number, number])[],
  from: number = 0,
): Picture {
  return fan.map(([angle, width]) => ({
    colour,
    glow: 1,
    // In several rows, to follow the sky's colours.
    points: times(5, (i) => lerp(from / length, 1, i / 4)).flatMap((share, row) =>
      [angle, angle + width].map((each): Point => [
        share * length * Math.cos(each),
        share * length * Math.sin(each),
        { haze: from && !row ? 1 : lerp(haze, 1, share) },
      ]),
    ),
    triangles: grid(5, 2),
  }));
}
