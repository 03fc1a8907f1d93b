import { clamp } from "../../physics/scalar";
import { randomFor } from "../../simulation/random";
import { times } from "../geometry";
import type { Painter, Point, Style } from "./painter";

export const WORLD_RADIUS = 10;

/** The world's share of the sun, at a place from its middle. It is day along the left of its edge, and night below. */
export function worldLight(x: number, y: number): number {
  return clamp(0.2 * (Math.hypot(x, y) - 5.4) - 0.05 * x, 0, 1);
}

interface Limb extends Style {
  /** Of its top. */
  y: number;
  air: string;
  /** How far the glow of the air is broken into rays, from 0 to 1. */
  rays: number;
}

/** The world from orbit, under its air. */
export function limb(painter: Painter, { y: top, air, rays, ...motion }: Limb): void {
  const style = { ...motion, y: top - WORLD_RADIUS };
  const ring = (height: number | (() => number), own: Style, steps: number = 36): Point[] =>
    times(steps + 1, (i) => {
      const radius = WORLD_RADIUS + (typeof height === "number" ? height : height());
      const [x, y] = [-radius * Math.cos((Math.PI * i) / steps), radius * Math.sin((Math.PI * i) / steps)];
      // Its ends reach the bottom of any screen.
      return [x, y, { light: worldLight(x, y), ...own, ...(i % steps ? {} : { pinY: -1 }) }];
    });
  const glow = { colour: air, glow: 1 };
  const random = randomFor(painter.seed, 0);
  const steps = rays ? 144 : 36;
  painter.sheet(
    [ring(() => 1.5 + rays * random(), { ...glow, haze: 1 }, steps), ring(0, { ...glow, haze: 0.35 }, steps)],
    style,
  );
  painter.occlude(
    ring(0, {}).map(([x, y]) => [x, y + style.y]),
    motion,
  );
  painter.sheet(
    [
      ring(0.06, { colour: "#ffffff", glow: 1 }),
      ring(-0.08, glow),
      ...[-0.6, -2.5, -5].map((height) => ring(height, {})),
      ring(-WORLD_RADIUS, { pinY: -1 }),
    ],
    style,
  );
}
