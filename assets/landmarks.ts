import { times } from "../src/scene/geometry";
import type { Point } from "../src/scene/scenery/painter";
import { randomFor } from "../src/simulation/random";
import {
  arc,
  box,
  column,
  glowing,
  graded,
  line,
  oval,
  placed,
  polygon,
  striped,
  styled,
  type Picture,
} from "./cutouts";

// Pictures that several themes show, each in its own colours.

export const LAMP = "#ffe27a";
const WOOD = "#7a4a3c";

export function bird(colour: string): Picture {
  const tip = (x: number): Point => [x, 0.15, { swayY: 0.13 }];
  return [
    {
      colour,
      light: 0.5,
      tempo: 7,
      points: [[0, -0.12], [-0.3, 0.2], tip(-0.9), [0, 0.1], [0.3, 0.2], tip(0.9)],
      triangles: [0, 1, 2, 0, 1, 3, 0, 3, 4, 0, 4, 5],
    },
  ];
}

/** It hangs from an envelope whose mouth is at y = -1.2. */
export const BASKET: Picture = [
  ...[-1, 1].map((side) => line(WOOD, 0.025, [0.2 * side, -1.15, 0.13 * side, -1.5])),
  ...column(WOOD, [-1.72, 0.13, -1.48, 0.17]),
  ...glowing(polygon(LAMP, [0, -1.45, 0.07, -1.33, 0, -1.1, -0.07, -1.33])),
];

/** A large one has more stripes. */
export function balloon(colours: readonly string[], stripes: number): Picture {
  const rows = stripes + 2;
  const envelope = times(rows + 1, (i) => [
    -Math.cos(0.9 + (2.24 * i) / rows),
    0.92 * Math.sin(0.9 + (2.24 * i) / rows),
  ]);
  return [...BASKET, ...striped(colours, stripes, [-1.2, 0.2, ...envelope.flat()])];
}

export function kite(colour: string, other: string): Picture {
  const tail = line(other, 0.05, times(9, (i) => [0, -0.9 - 0.24 * i]).flat(), 1);
  const waving = tail.points.map(([x, y], i): Point => [
    x,
    y,
    { swayX: 0.1 + 0.02 * i, swayY: 0.02 * i, phase: -0.45 * (i & ~1), tempo: 5 },
  ]);
  const quarters = [
    [-1, 0.6],
    [1, 0.6],
    [1, -0.95],
    [-1, -0.95],
  ].map(([side, y], i) => polygon(i % 2 ? other : colour, [0, 0, 0.55 * side!, 0, 0, y!], side! < 0 ? 1 : 0.6));
  return placed(styled([{ ...tail, points: waving }, ...quarters], { haze: 0.18 }), 0, 0, 1, 1, -0.12);
}

/** A rock in the air, for things to stand on. */
export function island(rock: string, top: string): Picture {
  const spikes = [
    [-0.72, 0.55, 0.28],
    [0.74, 0.5, 0.27],
    [0.42, 0.95, 0.4],
    [-0.4, 0.85, 0.42],
    [0.02, 1.4, 0.5],
  ];
  return [
    ...spikes.flatMap(([x, drop, half]) =>
      placed(column(rock, [-1, 0, -0.62, 0.42, -0.45, 0.52, -0.25, 0.9, 0, 1], 0.1), x!, -0.03, half, drop),
    ),
    ...column(top, [-0.1, 0.98, -0.02, 1.06, 0.05, 0.98], 0.6),
    ...[-0.75, -0.3, 0.2].map((x) => polygon(top, [x - 0.2, -0.09, x + 0.2, -0.09, x + 0.03, -0.2])),
  ];
}

/** A needle of rock that is 3 tall, with snow or turf on top. */
export function crag(rock: string, cover: string, seed: number, half: number): Picture {
  const random = randomFor(seed, 0);
  const profile = times(7, (i) => [0.5 * i - (i % 2) * 0.3 * random(), half * (1.3 - 0.07 * i + 0.25 * random())]);
  const top = profile[6]![1]!;
  const ledges = [2, 4].map((i) => {
    const [y, edge] = profile[i] as [number, number];
    return polygon(rock, [-edge, y, 0.15 * edge, y + 0.1, 0.1 * edge, y - 0.45], 0.65);
  });
  return [
    ...column(rock, profile.flat(), 0.15),
    ...ledges,
    ...column(cover, [2.86, top + 0.03, 3, top + 0.04, 3.08, 0.75 * top], 0.15),
    polygon(cover, [-top, 2.87, -0.1 * top, 2.87, -0.55 * top, 2.6]),
    polygon(cover, [top, 2.87, 0.2 * top, 2.87, 0.65 * top, 2.68], 0.25),
  ];
}

/** It falls from y = 0, and thins into the air. */
export function waterfall(x: number, drop: number): Picture {
  const sheets = [box("#a8e8ff", x, -drop, 0.2, drop), box("#ffffff", x - 0.04, -drop, 0.06, drop)];
  return styled(
    graded(sheets, (_, y) => ({ haze: 0.1 - (0.9 * y) / drop })),
    { glow: 0.6 },
  );
}

export function windows(xs: readonly number[], y: number, size: number): Picture {
  return xs.map((x) => ({ ...box(LAMP, x, y, size, 1.5 * size), glow: 1, haze: 0 }));
}

const HULL = times(13, (i) => [
  -Math.cos((Math.PI * i) / 12),
  Math.sin((Math.PI * i) / 12) * (1.15 - 0.025 * i),
]).flat();

/** It heads left. */
export function airship(bands: readonly string[], fin: string): Picture {
  return [
    ...[1, -1].map((side) => polygon(fin, [0.8, 0, 1.25, 0.62 * side, 1.6, 0.62 * side, 1.45, 0], side > 0 ? 1 : 0.3)),
    ...[-0.4, 0.3].map((x) => line(WOOD, 0.03, [x, -0.4, x, -0.75])),
    ...placed(striped(bands, 5, HULL), 0, 0, 0.58, 1.45, -0.25),
    polygon(WOOD, [-0.65, -0.68, 0.5, -0.68, 0.42, -0.95, -0.45, -0.95]),
    ...glowing(...[-0.36, -0.08, 0.2].map((x) => oval(LAMP, x, -0.8, 0.06))),
  ];
}

/** Stripes over the top of a ring. */
export function rainbow(colours: readonly string[]): Picture {
  return colours.map((colour, i) => arc(colour, 1 - 0.03 * i, 0.03, 0, 0.5));
}

/** A rope that slopes across any screen, for cars or flags to hang from. */
export function rope(hanging: (index: number) => Picture, spacing: number): Picture {
  const count = Math.round(14 / spacing);
  const things = times(2 * count, (i) =>
    placed(hanging(i), (i - count + 0.33) * spacing, 0.16 * (i - count + 0.33) * spacing),
  );
  return [line(WOOD, 0.03, [-33, -5.28, 33, 5.28]), ...things.flat()];
}
