import { fan, grid, quadIndices, times, TURN } from "./geometry";

/** A particle's outline. Each point is x, y, z, an opacity and a brightness. */
export interface Shape {
  points: readonly (readonly [number, number, number, number, number])[];
  triangles: readonly number[];
}

/** Rings of [radius, opacity], from the inside out. A `level` one lies on the ground; the others face the eye. */
export function rings(sides: number, stops: readonly (readonly [number, number])[], level: boolean = false): Shape {
  const points = stops.flatMap(([radius, opacity]) =>
    times(sides, (i) => {
      const [x, y] = [radius * Math.cos((TURN * i) / sides), radius * Math.sin((TURN * i) / sides)];
      return [x, level ? 0 : y, level ? y : 0, opacity, 1] as const;
    }),
  );
  return { points, triangles: [...(stops[0]![1] > 0 ? fan(sides) : []), ...grid(stops.length, sides, true)] };
}

/** A convex or star-shaped polygon around the origin, each facet a little brighter or darker than the last. */
export function facetedPolygon(corners: readonly (readonly [number, number])[], relief: number): Shape {
  const points = corners.flatMap(([x, y], i) => {
    const [nextX, nextY] = corners[(i + 1) % corners.length]!;
    const brightness = 1 - relief * (i % 2);
    return [
      [0, 0, 0, 1, brightness],
      [x, y, 0, 1, brightness],
      [nextX, nextY, 0, 1, brightness],
    ] as const;
  });
  return { points, triangles: times(points.length, (i) => i) };
}

/** A rectangle whose opacity is given at some places across and some places up, as [place, opacity]. */
export function gradientRect(
  across: readonly (readonly [number, number])[],
  up: readonly (readonly [number, number])[],
): Shape {
  const points = up.flatMap(([y, a]) => across.map(([x, b]) => [x, y, 0, a * b, 1] as const));
  return { points, triangles: grid(up.length, across.length) };
}

export const DOT = rings(9, [[1, 1]]);
export const BALL = rings(16, [[1, 1]]);
export const GLOW = rings(11, [
  [0.3, 1],
  [0.6, 0.35],
  [1, 0],
]);
/** Two narrow diamonds, crossed. */
export const SPARKLE: Shape = {
  points: [
    [1, 0.22],
    [0.22, 1],
  ].flatMap(([across, up]) => rings(4, [[1, 1]]).points.map(([x, y]) => [across! * x, up! * y, 0, 1, 1] as const)),
  triangles: [...quadIndices(2)],
};
export const STAR = facetedPolygon(
  times(10, (i) => [Math.sin((TURN * i) / 10) / (1 + (i % 2)), Math.cos((TURN * i) / 10) / (1 + (i % 2))]),
  0.13,
);
export const SHARD = facetedPolygon(
  [
    [0, 1],
    [0.7, 0],
    [0.1, -0.9],
    [-0.6, -0.2],
  ],
  0.22,
);

/** A line of one width through some points. */
export function stroke(path: readonly (readonly [number, number])[], width: number): Shape {
  const points = path.flatMap(([x, y], i) => {
    const [from, to] = [path[i - 1] ?? path[i]!, path[i + 1] ?? path[i]!];
    const along = Math.atan2(to[1] - from[1], to[0] - from[0]);
    return [-0.5, 0.5].map(
      (side) => [x - side * width * Math.sin(along), y + side * width * Math.cos(along), 0, 1, 1] as const,
    );
  });
  return { points, triangles: grid(path.length, 2) };
}
