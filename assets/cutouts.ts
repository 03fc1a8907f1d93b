import { fan, grid, times, TURN, zigzag } from "../src/scene/geometry";
import type { Cutout } from "../src/scene/scenery/cutouts";
import type { Point, Style } from "../src/scene/scenery/painter";
import { stroke } from "../src/scene/shapes";

// Ways to draw the scenery's flat pictures. The sun is to the left, and a picture stands on y = 0.

export type Picture = readonly Cutout[];

function pairs(numbers: readonly number[]): [number, number][] {
  return times(numbers.length / 2, (i) => [numbers[2 * i]!, numbers[2 * i + 1]!]);
}

/** Corners as x, y, x, y, …, which can all be seen from the first. */
export function polygon(colour: string, corners: readonly number[], light: number = 1): Cutout {
  return { colour, light, points: pairs(corners), triangles: fan(corners.length / 2) };
}

export function box(colour: string, x: number, y: number, width: number, height: number, light: number = 1): Cutout {
  return polygon(
    colour,
    [x - width / 2, y, x + width / 2, y, x + width / 2, y + height, x - width / 2, y + height],
    light,
  );
}

export function oval(
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number = width,
  light: number = 1,
): Cutout {
  const sides = Math.min(28, Math.round(7 + 34 * Math.max(width, height)));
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
  const steps = Math.ceil(44 * (to - from));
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
    light: side < 0 ? 1 : 0.25,
    points: rows.flatMap(([y, half]): Point[] => [
      [edge * half, y],
      [side * half, y],
    ]),
    triangles: grid(rows.length, 2),
  }));
}

/** A ball of radius 1 around the origin, in level bands from the bottom up. A `taper` narrows its top. */
export function ball(bands: readonly string[], taper: number = 0): Cutout[] {
  const steps = Math.ceil(16 / bands.length);
  return bands.flatMap((colour, band) => {
    const profile = times(steps + 1, (step) => {
      const angle = (Math.PI * (band + step / steps)) / bands.length;
      return [-Math.cos(angle), Math.sin(angle) * (1 + taper * Math.cos(angle))];
    });
    return column(colour, profile.flat(), 0.5);
  });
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
