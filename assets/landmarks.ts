import { times } from "../src/scene/geometry";
import type { Cutout } from "../src/scene/scenery/cutouts";
import type { Point } from "../src/scene/scenery/painter";
import { arc, ball, box, column, glowing, line, oval, placed, polygon, styled, type Picture } from "./cutouts";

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

/** Flat below, and in billows above. */
export const CLOUD: Picture = [
  [-0.95, 0.42],
  [0.95, 0.36],
  [0.45, 0.58],
  [-0.25, 0.74],
].map(([x, radius]): Cutout => {
  const points = times(11, (i): Point => {
    const angle = (Math.PI * ((i + 5) % 11)) / 10;
    const up = 0.85 * radius! * Math.sin(angle);
    return [x! + radius! * Math.cos(angle), up, { light: Math.min(1, 0.35 + 1.6 * up) }];
  });
  return { points, triangles: times(9, (i) => [0, i + 1, i + 2]).flat() };
});

export function balloon(bands: readonly string[]): Picture {
  return [
    ...[-1, 1].map((side) => line(WOOD, 0.02, [0.3 * side, -0.85, 0.12 * side, -1.3])),
    ...column(WOOD, [-1.5, 0.12, -1.28, 0.16]),
    ...placed(ball(bands, -0.22), 0, 0, 0.85, 1),
    ...glowing(oval(LAMP, 0, -1.1, 0.05, 0.09)),
  ];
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
  return placed(styled([{ ...tail, points: waving }, ...quarters], { glow: 0.5 }), 0, 0, 1, 1, -0.12);
}

/** A rock in the air, for things to stand on. */
export function island(rock: string, top: string): Picture {
  return [
    ...placed(column(rock, [-0.75, 0, -0.35, 0.26, 0, 0.36]), -0.58, 0),
    ...placed(column(rock, [-0.62, 0, -0.25, 0.26, 0, 0.34]), 0.62, 0),
    ...column(rock, [-1.3, 0, -0.85, 0.26, -0.55, 0.34, -0.3, 0.62, 0, 0.75], 0.1),
    ...column(top, [-0.13, 0.9, -0.04, 1.03, 0.05, 0.95], 0.55),
  ];
}

export function propeller(colour: string, blades: number, width: number, spin: number): Picture {
  const blade = [polygon(colour, [0, 0, -0.1 * width, 1, width, 1, width, 0.3], 0.8)];
  return styled(times(blades, (i) => placed(blade, 0, 0, 1, 1, i / blades)).flat(), { spin });
}

/** It heads left. */
export function airship(bands: readonly string[], fin: string): Picture {
  return [
    ...[1, -1].map((side) => polygon(fin, [0.8, 0, 1.25, 0.62 * side, 1.6, 0.62 * side, 1.45, 0], side > 0 ? 1 : 0.3)),
    ...[-0.4, 0.3].map((x) => line(WOOD, 0.03, [x, -0.4, x, -0.75])),
    ...placed(ball(bands, -0.12), 0, 0, 0.56, 1.45, -0.75).map((shape, i) => ({ ...shape, light: i % 2 ? 1 : 0.8 })),
    polygon(WOOD, [-0.65, -0.68, 0.5, -0.68, 0.42, -0.95, -0.45, -0.95]),
    ...glowing(...[-0.36, -0.08, 0.2].map((x) => oval(LAMP, x, -0.8, 0.06))),
    ...placed(propeller(fin, 3, 0.3, 9), 0.62, -0.8, 0.24),
  ];
}

/** A body between two solar panels. */
export function station(body: Picture, panel: string): Picture {
  const cells = [-1, 1].flatMap((side) =>
    times(6, (i) => box(panel, side * (0.85 + 0.33 * (i >> 1)), i % 2 ? 0.04 : -0.44, 0.29, 0.4, i % 2 ? 1 : 0.7)),
  );
  return placed([box("#d8def0", 0, -0.03, 3.3, 0.06), ...styled(cells, { glow: 0.5 }), ...body], 0, 0, 1, 1, 0.06);
}

export function planet(bands: readonly string[], ring: string, taper: number = 0): Picture {
  const rings = (from: number): Cutout[] =>
    styled([arc(ring, 1.35, 0.3, from, from + 0.5, 0.24), arc(bands[1]!, 1.72, 0.14, from, from + 0.5, 0.24)], {
      light: 0.5 + from,
    });
  return placed(
    [...rings(0), ...placed(ball(bands, taper), 0, 0, 1 - taper, 1 + taper), ...rings(0.5)],
    0,
    0,
    1,
    1,
    0.05,
  );
}

export function comet(colour: string): Picture {
  const tail: Cutout = {
    colour,
    points: [
      [0, 0.09],
      [0, -0.09],
      [2.4, 1, { haze: 1 }],
    ],
    triangles: [0, 1, 2],
  };
  return glowing(tail, oval("#ffffff", 0, 0, 0.1));
}

/** Stars that are joined in turn by threads of light. */
export function constellation(colour: string, stars: readonly number[]): Picture {
  const links = times(stars.length / 2 - 1, (i) => line(colour, 0.025, stars.slice(2 * i, 2 * i + 4)));
  const points = times(stars.length / 2, (i) => oval("#ffffff", stars[2 * i]!, stars[2 * i + 1]!, 0.05));
  return glowing(...styled(links, { haze: 0.5 }), ...points);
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
