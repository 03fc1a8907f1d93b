import { clamp, lerp } from "../../physics/scalar";
import { randomFor } from "../../simulation/random";
import { fan, times, TURN } from "../geometry";
import type { Painter, Point, Style } from "./painter";

const RADIUS = 10;
const SIDES = 72;
/** Of the air where the sun rises. */
const DAWN = "#ffb878";

// Each is a longitude and a latitude, and so on: first of a point from which all of it can be seen, then of its outline.
// prettier-ignore
const LANDS = [
  [15, 18, -6, 35, 10, 37, 11, 34, 19, 30, 21, 33, 32, 31, 37, 20, 43, 12, 51, 12, 47, 4, 40, -3, 9, -1, 9, 4, 4, 6, -8, 4, -13, 8, -17, 14, -16, 22, -10, 30],
  [45, 25, 35, 29, 36, 37, 48, 31, 51, 24, 56, 26, 60, 22, 53, 16, 45, 13, 40, 21],
  [25, -10, 8, 3, 10, 4, 43, 3, 42, 0, 39, -8, 41, -15, 35, -21, 35, -25, 27, -34, 19, -35, 15, -27, 12, -18, 14, -11],
  [-3, 41, -9, 37, -9, 43, -1, 45, 3, 42, 0, 39, -2, 37],
  [22, 50, -1, 44, -4, 48, 5, 53, 20, 55, 30, 60, 40, 66, 70, 68, 70, 45, 30, 47, 27, 41, 23, 37, 19, 42, 13, 46, 7, 43],
  [13, 42, 9, 45, 12, 46, 18, 40, 16, 38],
  [66, 38, 27, 41, 27, 37, 36, 36, 48, 31, 57, 27, 67, 25, 77, 8, 81, 16, 95, 24, 95, 68, 66, 68, 55, 46, 41, 41],
  [-2, 54, -5, 50, 1, 51, -2, 59, -6, 57],
  [14, 63, 5, 59, 15, 69, 28, 71, 34, 63, 22, 65, 13, 56],
  [-55, -5, -77, 8, -62, 10, -50, 0, -35, -6, -40, -21, -58, -38, -81, -5],
];
/** The first so many have a desert. */
const DRY_LANDS = 2;
/** The longitude and latitude of each one's middle, and half its length. */
// prettier-ignore
const CLOUDS = [[-24, 42, 12], [-28, 14, 10], [-8, -6, 12], [-2, -11, 7], [58, 4, 9], [48, 54, 13], [-16, 66, 15]] as const;

/** Where a place is on the screen, from the world's middle. The map is shrunk, so that more of it shows. */
function locate(longitude: number, latitude: number): [x: number, y: number] {
  const [east, north] = [0.0095 * (longitude - 17), 0.0095 * (latitude - 15)];
  const tilt = 0.76;
  const up = Math.sin(north) * Math.cos(tilt) + Math.cos(east) * Math.cos(north) * Math.sin(tilt);
  return [RADIUS * Math.sin(east) * Math.cos(north), RADIUS * up];
}

interface Limb extends Style {
  top: number;
  air: string;
  land: string;
  desert: string;
}

/** The world from orbit, under its air. */
export function limb(painter: Painter, { top, air, land, desert, ...motion }: Limb): void {
  const style = { ...motion, y: top - RADIUS };
  const toneAt = (x: number, y: number): Style => ({ light: clamp(0.62 + 1.5 * (y / RADIUS - 0.62) - 0.09 * x, 0, 1) });
  const ring = (radius: number, own: Style): Point[] =>
    times(SIDES / 2 + 1, (i) => {
      const [x, y] = [-radius * Math.cos((TURN * i) / SIDES), radius * Math.sin((TURN * i) / SIDES)];
      // Its ends reach the bottom of any screen.
      return [x, y, { ...toneAt(x, y), ...own, ...(i % (SIDES / 2) ? {} : { pinY: -1 }) }];
    });
  painter.occlude(
    ring(RADIUS, {}).map(([x, y]) => [x, y + style.y]),
    motion,
  );
  const glow = { colour: air, glow: 1 };
  painter.sheet(
    [
      ring(RADIUS + 1.3, { ...glow, haze: 1 }),
      ring(RADIUS + 0.14, { ...glow, haze: 0.5 }),
      ring(RADIUS + 0.04, { colour: "#ffffff", glow: 1 }),
      ring(RADIUS - 0.06, glow).map(([x, y, own]) => [x, y, x < -1.5 && x > -5 ? { ...own, colour: DAWN } : own]),
      ...[0.5, 2.5, 5].map((below) => ring(RADIUS - below, {})),
      ring(0, { pinY: -1 }),
    ],
    style,
  );

  /** Its corners are cut. `middle` is the colour at its first place, if that has another. */
  function patch(places: readonly number[], own: Style, middle?: string): void {
    const [centre, ...corners] = times(places.length / 2, (i) => locate(places[2 * i]!, places[2 * i + 1]!));
    const outline = corners.flatMap(([x, y], i) =>
      [corners.at(i - 1)!, corners[(i + 1) % corners.length]!].map((next): [number, number] => [
        lerp(x, next[0], 0.25),
        lerp(y, next[1], 0.25),
      ]),
    );
    const points = [centre!, ...outline, outline[0]!].map(([x, y], i): Point => [
      x,
      y,
      { ...toneAt(x, y), colour: i === 0 ? middle : undefined },
    ]);
    painter.add(points, fan(points.length), style, own);
  }

  LANDS.forEach((places, i) => patch(places, { colour: land }, i < DRY_LANDS ? desert : undefined));
  for (const [x, y, half] of CLOUDS) {
    const outline = times(10, (i) => {
      const [along, across] = [Math.cos((TURN * i) / 10), Math.sin((TURN * i) / 10)];
      return [x + half * along, y + half * (across * (i % 2 ? 0.3 : 0.12) + 0.15 * along)];
    });
    patch([x, y, ...outline.flat()], { colour: "#ffffff", glow: 0.4, swayX: 0.1, tempo: 0.15, phase: x });
  }
  const random = randomFor(painter.seed, -1);
  for (let town = 0; town < 14; town++) {
    const [x, y] = locate(30 + 9 * random(), 14 * random() - 6 - town);
    painter.disc(4, [[0.03 + 0.03 * random()]], { ...style, x, y: style.y + y, colour: "#ffe27a", glow: 1 });
  }
}
