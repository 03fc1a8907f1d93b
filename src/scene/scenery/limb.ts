import { clamp } from "../../physics/scalar";
import { randomFor } from "../../simulation/random";
import { times } from "../geometry";
import type { Painter, Point, Style } from "./painter";

export const WORLD_RADIUS = 10;
/** Where the sun rises over the world's edge. */
const SUN_X = -2.7;

/** The world's share of the sun, at a place from its middle. It is day near the sunrise, and night below. */
export function worldLight(x: number, y: number): number {
  return clamp(1.3 - 0.17 * Math.hypot(0.8 * (x - SUN_X), y - WORLD_RADIUS), 0, 1);
}

interface Limb extends Style {
  /** The place of its top. */
  x: number;
  y: number;
  /** The sun rises on the right. */
  isMirrored: boolean;
  air: string;
  /** How far the glow of the air is broken into rays, from 0 to 1. */
  rays: number;
}

/** The world from orbit, under its air, with the sun coming up. */
export function limb(painter: Painter, { x: middle, y: top, isMirrored, air, rays, ...motion }: Limb): void {
  const style = { ...motion, x: middle, y: top - WORLD_RADIUS };
  const flip = isMirrored ? -1 : 1;
  /** `at` gives the height above the ground and the style, from the nearness to the sun. */
  const ring = (steps: number, at: (nearness: number) => [height: number, own: Style]): Point[] =>
    times(steps + 1, (i) => {
      const [across, up] = [-Math.cos((Math.PI * i) / steps), Math.sin((Math.PI * i) / steps)];
      const [height, own] = at(Math.exp(-0.25 * (flip * WORLD_RADIUS * across - SUN_X) ** 2));
      const [x, y] = [(WORLD_RADIUS + height) * across, (WORLD_RADIUS + height) * up];
      // Its ends reach the bottom of any screen.
      return [x, y, { light: worldLight(flip * x, y), ...own, ...(i % steps ? {} : { pinY: -1 }) }];
    });
  const level = (height: number, own: Style = {}): Point[] => ring(36, () => [height, own]);
  const glow = { colour: air, glow: 1 };
  const random = randomFor(painter.seed, 0);
  painter.sheet(
    [
      ring(144, (nearness) => [0.7 + 1.7 * nearness + rays * random(), { ...glow, haze: 1 }]),
      ring(144, (nearness) => [0.25 + 0.5 * nearness, { ...glow, haze: 0.7 - 0.4 * nearness }]),
      ring(144, (nearness) => [0, { ...glow, haze: 0.4 - 0.4 * nearness }]),
    ],
    style,
  );
  painter.disc(24, [[0.6]], { ...style, x: middle + flip * SUN_X, y: top - 0.3, colour: "#fffef0", glow: 1 });
  painter.occlude(
    level(0).map(([x, y]) => [x + middle, y + style.y]),
    motion,
  );
  painter.sheet(
    [
      level(0.05, { colour: "#ffffff", glow: 1 }),
      level(-0.08, glow),
      ...[-0.6, -2.5, -5].map((height) => level(height)),
      level(-WORLD_RADIUS, { pinY: -1 }),
    ],
    style,
  );
}
