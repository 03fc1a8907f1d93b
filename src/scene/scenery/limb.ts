import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure";
import { clamp } from "../../physics/scalar";
import { randomFor } from "../../simulation/random";
import { grid, times, TURN } from "../geometry";
import type { Painter, Point, Style } from "./painter";

const RADIUS = 10;
const SIDES = 72;

/** Each is x, the distance below the top, and a size in radians. */
// prettier-ignore
const CONTINENTS = [
  [-2.7, 2.1, 0.19], [2.9, 3.9, 0.2], [1.3, 0.9, 0.15], [-2.4, 5.4, 0.11], [4.3, 1.75, 0.06], [-4, 4.2, 0.035], [-6.6, 3.6, 0.16], [6.9, 3.9, 0.14],
] as const;
// prettier-ignore
const CLOUDS = [
  [-1.4, 0.6, 0.14], [2.4, 1.9, 0.13], [-3.4, 3.4, 0.11], [-1.2, 4.4, 0.07], [5.8, 2.7, 0.1],
] as const;

interface Limb extends Style {
  top: number;
  air: string;
  shallows: string;
  land: string;
  highland: string;
}

/** The world from orbit, under its air. */
export function limb(painter: Painter, { top, air, shallows, land, highland, ...motion }: Limb): void {
  const style = { ...motion, y: top - RADIUS };
  const toneAt = (x: number, y: number): Style => ({ light: clamp(0.5 + 1.5 * (y / RADIUS - 0.62) - 0.1 * x, 0, 1) });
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
      ring(RADIUS - 0.06, glow),
      ring(RADIUS - 0.5, {}),
      ring(0, { pinY: -1 }),
    ],
    style,
  );

  /** A patch on the globe. `reach` gives its radius in radians, in each direction. */
  function patch(
    x: number,
    below: number,
    corners: number,
    reach: (angle: number) => number,
    squash: number,
    own: Style,
  ): void {
    const centre = new Vector3(x, RADIUS - below, Math.sqrt(RADIUS ** 2 - x * x - (RADIUS - below) ** 2)).normalize();
    const east = Vector3.Cross(Vector3.Up(), centre).normalize();
    const north = Vector3.Cross(centre, east);
    const rows = [0, 1].map((share) =>
      times(corners, (i): Point => {
        const angle = (TURN * i) / corners;
        const [across, up] = [share * reach(angle) * Math.cos(angle), share * squash * reach(angle) * Math.sin(angle)];
        const point = centre
          .add(east.scale(across))
          .add(north.scale(up))
          .normalize()
          .scale(RADIUS - 0.08);
        return [point.x, point.y, toneAt(point.x, point.y)];
      }),
    );
    // The inner row is one point, so half of the triangles have no width.
    painter.add(
      rows.flat(),
      grid(2, corners, true).filter((_, i) => i % 6 > 2),
      style,
      own,
    );
  }

  CONTINENTS.forEach(([x, below, size], index) => {
    const random = randomFor(painter.seed, index);
    const waves = [2, 3, 5, 7].map((count) => [count, TURN * random()] as const);
    const coast = (angle: number): number =>
      size * waves.reduce((sum, [count, phase]) => sum + (0.3 / Math.sqrt(count)) * Math.sin(count * angle + phase), 1);
    const corners = Math.round(14 + 160 * size);
    patch(x, below, corners, (angle) => coast(angle) + 0.011, 0.8, { colour: shallows });
    patch(x, below, corners, coast, 0.8, { colour: land });
    if (size > 0.1) patch(x, below, 22, (angle) => 0.45 * coast(angle + 0.5), 0.7, { colour: highland });
  });
  for (const [x, below, size] of CLOUDS) {
    const edge = (angle: number): number => size * (1 + 0.2 * Math.abs(Math.sin(angle)) * Math.sin(9 * angle + x));
    const drift = { swayX: 0.1, tempo: 0.15, phase: x };
    patch(x, below, 30, edge, 0.34, { colour: "#ffffff", glow: 0.45, ...drift });
  }
  const random = randomFor(painter.seed, -1);
  for (let town = 0; town < 16; town++) {
    const place = { x: 1.9 + 2.2 * random(), y: top - 3.2 - 1.5 * random() };
    painter.disc(4, [[0.03 + 0.04 * random()]], { ...motion, ...place, colour: "#ffe27a", glow: 1 });
  }
}
