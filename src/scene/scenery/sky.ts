import { lerp } from "../../physics/scalar";
import { randomFor } from "../../simulation/random";
import { times, TURN, zigzag } from "../geometry";
import { billow } from "./cloud";
import type { Painter, Point, Style } from "./painter";

/** The sky is painted in strips, so that hidden ones can be left out. The stops of its gradient fall on their edges. */
export function sky(painter: Painter): void {
  painter.band(
    times(21, (i) => [0, { pinY: i / 10 - 1 }]),
    { haze: 1 },
  );
}

export function stars(
  painter: Painter,
  { spacing, lowest, ...style }: Style & { spacing: number; lowest: number },
): void {
  painter.scatter(spacing, 0, (x, random) => {
    const pinY = lerp(1, lowest, random() ** 1.3);
    const isBright = random() > 0.9;
    const size = isBright ? 0.16 : 0.025 + 0.03 * random();
    const own = {
      x,
      pinY,
      glow: 1,
      haze: 0.5 * random(),
      isSpeck: true,
      twinkle: 0.6 * random(),
      tempo: 1 + 2 * random(),
      phase: x * 9,
      ...style,
    };
    for (const [width, height] of isBright
      ? [
          [1, 0.2],
          [0.2, 1],
        ]
      : [[1, 1]])
      painter.disc(4, [[size * width!]], own, height! / width!);
  });
}

/** A sun or a moon in its halo, whose radius is a multiple of its own. */
export function orb(painter: Painter, { radius, halo, ...style }: Style & { radius: number; halo: number }): void {
  const rings = times(
    3,
    (i) => [radius * lerp(1, halo, (i / 2) ** 1.5), { haze: 1 - 0.55 * (1 - i / 2) ** 1.6 }] as const,
  );
  painter.disc(Math.round(20 + 12 * radius), [[radius - 0.01, { haze: 0 }], ...rings], {
    glow: 1,
    ...style,
    x: (style.x ?? 0) * painter.spread,
  });
}

/** A curtain of rays with a bright hem, rippling slowly. */
export function aurora(painter: Painter, { tall, crown, ...style }: Style & { tall: number; crown: string }): void {
  const RAY = 0.3;
  const reach = Math.ceil(painter.halfWidth / RAY) + 2;
  const columns = times(2 * reach + 1, (i): Point[] => {
    const random = randomFor(painter.seed, i - reach);
    const x = (i - reach) * RAY;
    const y = 1.05 * Math.sin(x * 0.52) + 0.42 * Math.sin(x * 1.23 + 1);
    const strength = 0.66 + 0.24 * Math.sin(x * 0.8 + 2) + 0.1 * random();
    const ray = tall * (0.65 + 0.35 * random()) * (0.6 + 0.5 * strength);
    const phase = x * 0.9;
    return [
      [x, y - 0.2, { phase, haze: 1 }],
      [x, y, { phase, haze: 1 - strength }],
      [x + 0.08 * ray, y + ray, { phase, haze: 1, colour: crown }],
    ];
  });
  painter.sheet(columns, { glow: 1, swayY: 0.26, swayX: 0.1, tempo: 0.55, twinkle: 0.25, ...style });
}

interface Weather extends Style {
  size: number;
  fall: number;
  wind: number;
  /** Flakes to a unit of the screen's width. */
  density: number;
  /** The ratio of a flake's height to its width. */
  squash: number;
}

/** Snow, sand, rain or petals. The nearer a flake, the larger and faster it is. */
export function weather(painter: Painter, { size, fall, wind, density, squash, ...style }: Weather): void {
  painter.scatter(1 / density, 1.5, (x, random) => {
    const near = 0.35 + 0.65 * random() ** 2;
    const place = { x, pinY: 2 * random() - 1, phase: TURN * random(), rate: 0.2 + near };
    const motion = { fall: fall * near, wind: wind * near, swayX: 0.3 * near, tempo: 0.6 + random() };
    // A streak is slanted the way that it falls.
    const [sides, along] = [near > 0.6 && squash > 0.1 ? 7 : 4, Math.atan2(-fall, wind)];
    const points = times(sides, (i): Point => {
      const [long, short] = [
        size * near * Math.cos((TURN * i) / sides),
        squash * size * near * Math.sin((TURN * i) / sides),
      ];
      return [long * Math.cos(along) - short * Math.sin(along), long * Math.sin(along) + short * Math.cos(along)];
    });
    painter.add(points, zigzag(sides), {
      glow: 0.6,
      haze: 0.4 * random(),
      isSpeck: true,
      ...place,
      ...motion,
      ...style,
    });
  });
}

/** A layer of cloud that hangs from the top of the screen, in billows about `size` apart that are lighter at their edge. */
export function overcast(
  painter: Painter,
  { pinY, size, light = 1, ...style }: Style & { pinY: number; size: number },
): void {
  // Each billow begins where the last one ends, so that no pixel is filled twice.
  const notchAt = (index: number): [x: number, y: number] => {
    const x = size * (index + 0.62 * randomFor(painter.seed, index)());
    return [x, -0.75 * (1 + Math.sin(0.6 * x + 9 * size))];
  };
  const toneAt = (y: number): Style => ({ light: light - 0.85 - 0.45 * y });
  painter.scatter(size, size, (_x, _random, index) => {
    const [left, right] = [notchAt(index), notchAt(index + 1)];
    const outline = [[right[0] + 0.02, 0.02], ...billow(right, left), [left[0] - 0.02, 0.02]] as const;
    const points = outline.map(([x, y]): Point => [x, y, toneAt(y)]);
    painter.add(points, zigzag(points.length), style, { pinY, swayX: 0.25, tempo: 0.5, phase: 4 * size });
  });
  painter.ceiling(pinY, { ...style, ...toneAt(0) });
}
