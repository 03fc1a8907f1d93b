import { clamp, lerp } from "../../physics/scalar";
import { randomFor, type Random } from "../../simulation/random";
import { times, TURN, zigzag } from "../geometry";
import { HORIZON, type Painter, type Point, type Style } from "./painter";

/** The share of the camera's rise by which the ground sinks, at a distance below the horizon. Nearer sinks faster. */
function rateAt(below: number): number {
  return Math.min(1.25, 0.6 + 0.22 * below);
}

/** Water that mirrors the sky towards the horizon, with a path of light under the sun. */
export function water(painter: Painter, { colour, sunX }: { colour: string; sunX: number }): void {
  painter.ground(
    HORIZON,
    (below) => ({ rate: rateAt(below), haze: 0.48 * Math.exp(-0.75 * below), light: Math.exp(-0.22 * below) }),
    { colour },
  );

  const streak = (x: number, below: number, strength: number, widening: number, random: Random): void => {
    const long = (0.2 + 0.4 * random()) * (1 + 0.25 * below);
    const motion = {
      x,
      y: HORIZON - below,
      rate: rateAt(below),
      swayX: 0.12,
      tempo: 0.5 + random(),
      phase: TURN * random(),
    };
    painter.disc(
      4,
      [[long]],
      { ...motion, haze: 1 - strength, light: strength, twinkle: 0.8, isSpeck: true },
      (0.02 + widening * below) / long,
    );
  };
  painter.scatter(0.7, 0, (x, random) => {
    const below = 0.1 + 9 * random() ** 1.8;
    streak(x, below, 0.6 / (1 + 0.25 * below), 0.005, random);
  });
  const random = randomFor(painter.seed, 1000);
  for (let i = 0; i < 14; i++)
    streak(
      sunX * painter.spread + (random() - 0.5) * (0.3 + 0.07 * i),
      0.45 + 0.07 * i + 0.005 * i * i,
      1,
      0.03,
      random,
    );
}

interface Raft {
  top: string;
  side: string;
}

/** A flat-topped slab with a ragged outline, seen from a little above. */
function raft(
  painter: Painter,
  { top, side }: Raft,
  radius: number,
  thick: number,
  sides: number,
  random: Random,
  style: Style,
): void {
  const rim = times(sides, (i) => {
    // From the back, so that the triangles of its top lie level.
    const angle = TURN / 4 + (TURN * (i + 0.3 * random())) / sides;
    const reach = 1 + (random() - 0.5) * (1.2 / sides);
    const front = -Math.sin(angle) * reach;
    return {
      x: radius * reach * Math.cos(angle),
      y: -radius * front * (front < 0 ? 0.124 : 0.15),
      front,
      drop: thick * (0.85 + 0.3 * random()),
    };
  });
  rim.forEach((a, i) => {
    const b = rim[(i + 1) % sides]!;
    if (b.x <= a.x) return;
    const light = clamp(0.55 + (1.6 * (a.y - b.y)) / Math.hypot(b.x - a.x, a.y - b.y) + 0.4 * (random() - 0.5), 0, 1);
    const wet = ({ x, y, drop }: typeof a): Point => [0.975 * x, y - drop, { light: 0.4 * light }];
    painter.polygon([[a.x, a.y], [b.x, b.y], wet(b), wet(a)], { ...style, colour: side, light });
    const drip: Point = [lerp(a.x, b.x, 0.3 + 0.4 * random()), (a.y + b.y) / 2 - thick * (0.3 + 0.2 * random())];
    painter.polygon([drip, [a.x, a.y - 0.2 * thick], [a.x, a.y], [b.x, b.y], [b.x, b.y - 0.2 * thick]], {
      ...style,
      colour: top,
      light: 0.55 + 0.3 * light,
    });
  });
  painter.add(
    rim.map(({ x, y, front }): Point => [x, y, { light: 0.8 + 0.25 * front }]),
    zigzag(sides),
    { ...style, colour: top },
  );
}

/** Small rafts that bob on the water, between two distances below the horizon. */
export function floes(painter: Painter, look: Raft & { below: readonly [number, number]; spacing: number }): void {
  painter.scatter(look.spacing, 1, (x, random) => {
    const below = lerp(look.below[0], look.below[1], random());
    const radius = (0.25 + 0.35 * random()) * (0.8 + 0.16 * below);
    const style = {
      x,
      y: HORIZON - below,
      rate: rateAt(below),
      swayY: 0.025,
      swayX: 0.05,
      phase: x * 3,
      haze: 0.5 / (1 + below),
    };
    raft(painter, look, radius, radius * 0.2, 6, random, style);
  });
}

const RIPPLES = [
  [-1.7, -0.4, 0.7],
  [-1.05, -0.58, 0.45],
  [1.5, -0.25, 0.55],
  [1.9, -0.5, 0.75],
  [-3.6, -0.2, 0.6],
  [3.9, -0.1, 0.6],
] as const;

/** The floor of the playfield. */
export function floor(painter: Painter, look: Raft): void {
  raft(painter, look, 5.5, 0.7, 32, randomFor(painter.seed, 0), { grounded: true, glow: 0.65 });
  // Ripples in it, each a thin crescent of shade.
  for (const [x, y, half] of RIPPLES) {
    const crescent = times(7, (i) => i / 3 - 1).map((along) =>
      [0.07, 0.16].map((sag): Point => [x + half * along, y + half * sag * (along * along - 1)]),
    );
    painter.sheet(crescent, { grounded: true, glow: 0.42, colour: look.top, light: 0.5 });
  }
}
