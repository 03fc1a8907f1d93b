import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure";
import earcut from "earcut";
import { clamp, lerp } from "../src/physics/scalar";
import { grid, times, TURN, zigzag } from "../src/scene/geometry";
import type { Cutout } from "../src/scene/scenery/cutouts";
import type { Point, Style } from "../src/scene/scenery/painter";
import { stroke } from "../src/scene/shapes";

// Ways to draw the scenery's flat pictures. The sun is to the left, and a picture stands on y = 0.

export type Picture = readonly Cutout[];

function pairs(numbers: readonly number[]): [number, number][] {
  return times(numbers.length / 2, (i) => [numbers[2 * i]!, numbers[2 * i + 1]!]);
}

/** Corners as x, y, x, y, …. */
export function polygon(colour: string, corners: readonly number[], light: number = 1): Cutout {
  return { colour, light, points: pairs(corners), triangles: earcut(corners) };
}

/** A smooth curve through points of two or three numbers each. */
function spline(numbers: readonly number[], size: 2 | 3): Vector3[] {
  const knots = times(numbers.length / size, (i) => new Vector3(...numbers.slice(size * i, size * (i + 1))));
  const knot = (i: number): Vector3 => knots[clamp(i, 0, knots.length - 1)]!;
  return times(3 * knots.length - 2, (i) => {
    const at = Math.floor(i / 3);
    return Vector3.CatmullRom(knot(at - 1), knot(at), knot(at + 1), knot(at + 2), (i % 3) / 3);
  });
}

/** Its outline is smooth curves through x, y, x, y, …, with a corner where one ends and the next begins. */
export function curved(colour: string, curves: readonly (readonly number[])[], light: number = 1): Cutout {
  return polygon(
    colour,
    curves.flatMap((curve) => spline(curve, 2).flatMap(({ x, y }) => [x, y])),
    light,
  );
}

export function box(colour: string, x: number, y: number, width: number, height: number, light: number = 1): Cutout {
  return polygon(
    colour,
    [x - width / 2, y, x + width / 2, y, x + width / 2, y + height, x - width / 2, y + height],
    light,
  );
}

export function diamond(colour: string, x: number, y: number, width: number, height: number = width): Cutout {
  return polygon(colour, [x - width, y, x, y + height, x + width, y, x, y - height]);
}

export function oval(
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number = width,
  light: number = 1,
): Cutout {
  const sides = Math.min(40, Math.round(7 + 34 * Math.max(width, height)));
  const points = times(sides, (i): Point => [
    x + width * Math.sin((TURN * i) / sides),
    y + height * Math.cos((TURN * i) / sides),
  ]);
  return { colour, light, points, triangles: zigzag(sides) };
}

export function line(colour: string, width: number, path: readonly number[], light: number = 0.6): Cutout {
  const { points, triangles } = stroke(pairs(path), width);
  return { colour, light, points: points.map(([x, y]): Point => [x, y]), triangles };
}

/** Part of a ring around the origin, between two angles in turns. */
export function arc(
  colour: string,
  radius: number,
  width: number,
  from: number,
  to: number,
  squash: number = 1,
): Cutout {
  const steps = Math.ceil(Math.min(64, 64 * radius + 2) * (to - from));
  const points = times(steps + 1, (i) => {
    const angle = TURN * (from + ((to - from) * i) / steps);
    return [radius, radius + width].map((reach): Point => [reach * Math.cos(angle), squash * reach * Math.sin(angle)]);
  });
  return { colour, points: points.flat(), triangles: grid(steps + 1, 2) };
}

/** Something round or square seen from the side, as height, half width, height, …: a sunny and a shaded face. */
export function column(colour: string, profile: readonly number[], edge: number = 0.35): Cutout[] {
  const rows = pairs(profile);
  return [-1, 1].map((side) => ({
    colour,
    light: side < 0 ? 1 : 0.1,
    points: rows.flatMap(([y, half]): Point[] => [
      [edge * half, y, { light: side < 0 ? 0.84 : 0.36 }],
      [side * half, y],
    ]),
    triangles: grid(rows.length, 2),
  }));
}

/** A band along a smooth curve through x, y, half width, x, …. It spans two shares of that width, from left to right. */
export function ribbon(
  colour: string,
  spine: readonly number[],
  light: number = 1,
  from: number = -1,
  to: number = 1,
): Cutout {
  const curve = spline(spine, 3);
  const points = curve.flatMap(({ x, y, z }, i) => {
    const along = (curve[i + 1] ?? curve[i]!).subtract(curve[i - 1] ?? curve[i]!);
    const reach = z / Math.hypot(along.x, along.y);
    return [from, to].map((share): Point => [x + share * reach * along.y, y - share * reach * along.x]);
  });
  return { colour, light, points, triangles: grid(curve.length, 2) };
}

/** A ribbon with a sunny and a shaded side, if it runs upwards or to the right. */
export function tube(colour: string, spine: readonly number[]): Cutout[] {
  return [ribbon(colour, spine, 1, -1, 0.3), ribbon(colour, spine, 0.25, 0.3, 1)];
}

/** The heights and radii of a ball of radius 1 between two shares of its way up. A `taper` narrows its top. */
function latitudes(from: number, to: number, steps: number, taper: number): [y: number, radius: number][] {
  return times(steps + 1, (step) => {
    const angle = Math.PI * lerp(from, to, step / steps);
    return [-Math.cos(angle), Math.sin(angle) * (1 + taper * Math.cos(angle))];
  });
}

/** A ball of radius 1 around the origin, in level bands from the bottom up. */
export function ball(bands: readonly string[], taper: number = 0): Cutout[] {
  const steps = Math.ceil(12 / bands.length);
  return bands.flatMap((colour, band) =>
    column(colour, latitudes(band / bands.length, (band + 1) / bands.length, steps, taper).flat(), 0.5),
  );
}

/** The same for a large one: its bands bow towards the eye, and its shade deepens. */
export function globe(bands: readonly string[], taper: number = 0): Cutout[] {
  const steps = Math.ceil(24 / bands.length);
  return bands.flatMap((colour, band) =>
    [
      [-1, -0.88, -0.55, -0.08, 0.42],
      [0.42, 0.8, 1],
    ].map((shares, side): Cutout => ({
      colour,
      points: latitudes(band / bands.length, (band + 1) / bands.length, steps, taper).flatMap(([y, radius]) =>
        shares.map((share): Point => [
          share * radius,
          y - 0.24 * radius ** 2 * Math.sqrt(1 - share ** 2),
          { light: side ? 0.7 - 0.75 * share : Math.min(1, 0.85 - 0.5 * share + 0.2 * y) },
        ]),
      ),
      triangles: grid(steps + 1, shares.length),
    })),
  );
}

/** The top half of a ball of radius 1. */
export function dome(colour: string, steps: number = 6): Cutout[] {
  return column(colour, latitudes(0.5, 1, steps, 0).flat(), 0.45);
}

/** Like `column`, in upright stripes that darken towards the right. */
export function striped(colours: readonly string[], count: number, profile: readonly number[]): Cutout[] {
  const rows = pairs(profile);
  return times(count, (i) => ({
    colour: colours[i % colours.length],
    light: Math.min(1, 2.2 * (1 - (i + 0.7) / count)),
    points: rows.flatMap(([y, half]) =>
      [i, i + 1].map((edge): Point => [-half * Math.cos((Math.PI * edge) / count), y]),
    ),
    triangles: grid(rows.length, 2),
  }));
}

/** Adds to each point's style, from where it is. */
export function graded(picture: Picture, styleAt: (x: number, y: number) => Style): Cutout[] {
  return picture.map((shape) => ({
    ...shape,
    points: shape.points.map(([x, y, own]): Point => [x, y, { ...own, ...styleAt(x, y) }]),
  }));
}

/** Scales a picture, turns it by some turns, and then moves it. */
export function placed(
  picture: Picture,
  x: number,
  y: number,
  width: number = 1,
  height: number = Math.abs(width),
  turns: number = 0,
): Cutout[] {
  const [cos, sin] = [Math.cos(TURN * turns), Math.sin(TURN * turns)];
  const move = ([across, up, own]: Point, dx: number, dy: number): Point => [
    dx + across * width * cos - up * height * sin,
    dy + across * width * sin + up * height * cos,
    own,
  ];
  return picture.map((shape) => {
    if (!shape.spin) return { ...shape, points: shape.points.map((point) => move(point, x, y)) };
    // What spins keeps its points around its own place.
    const [placeX, placeY] = move([shape.x ?? 0, shape.y ?? 0], x, y);
    return { ...shape, x: placeX, y: placeY, points: shape.points.map((point) => move(point, 0, 0)) };
  });
}

export function styled(picture: Picture, style: Style): Cutout[] {
  return picture.map((shape) => ({ ...shape, ...style }));
}

/** Lamps, flames and stars. */
export function glowing(...picture: Picture): Cutout[] {
  return styled(picture, { glow: 1 });
}
