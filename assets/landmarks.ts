import { grid, times } from "../src/scene/geometry";
import type { Cutout } from "../src/scene/scenery/cutouts";
import type { Point } from "../src/scene/scenery/painter";
import { randomFor } from "../src/simulation/random";
import {
  arc,
  box,
  column,
  glowing,
  line,
  oval,
  placed,
  polygon,
  ribbon,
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
  ...column("#c08858", [-1.72, 0.12, -1.52, 0.16]),
  ...column(WOOD, [-1.53, 0.18, -1.48, 0.18]),
  ...glowing(polygon(LAMP, [0, -1.42, 0.04, -1.35, 0, -1.2, -0.04, -1.35])),
];

/** A large one has more stripes, and a `band` around it. */
export function balloon(colours: readonly string[], stripes: number, band: readonly string[] = colours): Picture {
  const section = (tones: readonly string[], from: number, to: number): Picture => {
    const rows = Math.ceil(0.7 * stripes * (to - from));
    const angles = times(rows + 1, (i) => from + ((to - from) * i) / rows);
    const profile = angles.flatMap((angle) => [-Math.cos(angle), 0.92 * Math.sin(angle)]);
    return striped(tones, stripes, from < 1 ? [-1.2, 0.2, ...profile] : profile);
  };
  return [...BASKET, ...section(colours, 0.9, 1.25), ...section(band, 1.25, 1.5), ...section(colours, 1.5, Math.PI)];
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

/** A needle of rock, with snow or turf on top. `half` is about half its width there. */
export function crag(rock: string, cover: string, half: number, height: number): Picture {
  const random = randomFor(height, 0);
  const steps = Math.ceil(height / 1.1);
  const rows = times(steps + 1, (i) => {
    const [y, reach] = [height * (1 - (i && i - 0.5 * random()) / (steps - 0.5)), half * (1 + (0.45 * i) / steps)];
    return { y, xs: [-1, -0.4, 0.2, 1].map((share) => reach * (share + (i && 0.24 * (random() - 0.5)))) };
  });
  const faces = [1, 0.68, 0.15].map((light, face) => ({
    colour: rock,
    light,
    points: rows.flatMap(({ y, xs }) => xs.slice(face, face + 2).map((x): Point => [x, y])),
    triangles: grid(rows.length, 2),
  }));
  const cap = [
    polygon(cover, [0.2, 0.14, -0.75, 0.14, -1.08, 0, -1.05, -0.2, -0.8, -0.5, -0.55, -0.22, -0.2, -0.7, 0.2, -0.25]),
    polygon(cover, [0.2, 0.14, 0.8, 0.12, 1.08, 0, 1.05, -0.3, 0.65, -0.55, 0.2, -0.25], 0.3),
  ];
  return [...faces, ...placed(cap, 0, height, half)];
}

/** It falls from y = 0 in strands, and widens. */
export function waterfall(drop: number): Picture {
  const strand = (colour: string, x: number, half: number, from: number, to: number): Cutout =>
    ribbon(colour, [
      x,
      -from * drop,
      from ? 0 : half,
      1.4 * x,
      -0.5 * (from + to) * drop,
      1.4 * half,
      1.8 * x,
      -to * drop,
      to < 1 ? 0 : 2 * half,
    ]);
  return [
    strand("#88d8f0", 0, 0.2, 0, 1),
    strand("#ffffff", -0.1, 0.04, 0, 0.5),
    strand("#ffffff", 0.08, 0.04, 0.2, 0.8),
    strand("#ffffff", -0.06, 0.06, 0.55, 1),
  ];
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
