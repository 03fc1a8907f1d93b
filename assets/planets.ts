import { grid, times } from "../src/scene/geometry";
import type { Cutout } from "../src/scene/scenery/cutouts";
import type { Point } from "../src/scene/scenery/painter";
import {
  arc,
  ball,
  box,
  column,
  globe,
  glowing,
  graded,
  oval,
  placed,
  polygon,
  ribbon,
  styled,
  type Picture,
} from "./cutouts";

// Pictures of what is above the air.

const HULL = "#f4f4ff";
const METAL = "#8890b8";

/** A body on a truss, between solar panels. */
export function station(body: Picture, panel: string): Picture {
  const wings = [-1.5, -0.95, 0.95, 1.5].flatMap((x) =>
    [0.1, -0.9].flatMap((y) => [
      box("#ffd070", x, y - 0.02, 0.46, 0.84, 0.8),
      ...times(3, (i) => ({ ...box(panel, x, y + 0.01 + 0.265 * i, 0.4, 0.25, 0.3 + 0.25 * i), glow: 0.3 })),
    ]),
  );
  const modules = [-1, 1].flatMap((side) =>
    placed(column(HULL, [0, 0.17, 0.5, 0.17, 0.6, 0.08]), 0, 0, side, 1, side / 4),
  );
  return placed([box(METAL, 0, -0.04, 3.6, 0.08), ...wings, ...modules, ...body], 0, 0, 1, 1, 0.05);
}

/** It climbs to the right, on a trail that comes from far below. */
export function rocket(colour: string): Picture {
  const trail = graded([ribbon("#ffffff", [0.9, -7, 0.3, 0.25, -3.5, 0.17, 0, -0.5, 0.06])], (_, y) => ({
    haze: 0.35 - y / 10.8,
  }));
  const flame = glowing(
    ribbon("#ffa030", [0, -1.3, 0, 0, -0.55, 0.15, 0, -0.3, 0.1]),
    polygon("#fff6c0", [-0.08, -0.3, 0.08, -0.3, 0, -0.85]),
  );
  const fins = [-1, 1].map((side) =>
    polygon(colour, [0, 0.2, 0.42 * side, -0.2, 0.44 * side, -0.5, 0, -0.2], side < 0 ? 1 : 0.25),
  );
  return placed(
    [
      ...trail,
      ...flame,
      ...fins,
      ...column(HULL, [-0.35, 0.16, 0, 0.24, 0.35, 0.24, 0.6, 0.19]),
      ...column(colour, [0.6, 0.19, 0.82, 0.1, 0.98, 0]),
      oval(METAL, 0, 0.3, 0.13),
      ...glowing(oval("#80e0ff", 0, 0.3, 0.09)),
    ],
    0,
    0,
    1,
    1,
    -0.05,
  );
}

export function planet(bands: readonly string[], ring: string, taper: number = 0): Picture {
  const rings = (from: number): Cutout[] =>
    styled(
      [
        arc(bands[1]!, 1.25, 0.1, from, from + 0.5, 0.26),
        arc(ring, 1.38, 0.26, from, from + 0.5, 0.26),
        arc(ring, 1.7, 0.06, from, from + 0.5, 0.26),
      ],
      {
        light: 0.45 + 1.1 * from,
      },
    );
  return placed(
    [...rings(0), ...placed(globe(bands, taper), 0, 0, 1 - taper, 1 + taper), ...rings(0.5)],
    0,
    0,
    1,
    1,
    0.045,
  );
}

export function moon(colour: string): Picture {
  const craters = [
    [-0.4, 0.35, 0.2],
    [0.15, -0.05, 0.14],
    [-0.3, -0.42, 0.13],
    [0.1, 0.58, 0.09],
  ];
  return [...ball([colour]), ...craters.map(([x, y, size]) => oval(colour, x!, y!, size!, size!, 0.6))];
}

/** It has a raised rim, and its far wall catches the sun. */
export function crater(colour: string): Picture {
  return [
    ...column(colour, [-0.13, 0.4, -0.06, 0.7, 0.1, 0.48], 0.3),
    oval(colour, 0, 0.1, 0.48, 0.1),
    oval(colour, 0, 0.11, 0.41, 0.07, 0),
    oval(colour, 0.09, 0.095, 0.3, 0.045, 0.45),
  ];
}

export function galaxy(colours: readonly [string, string]): Picture {
  const arms = times(4, (arm) => {
    const spine = times(8, (i) => {
      const [angle, radius] = [(Math.PI * arm) / 2 + 0.68 * i, 0.12 + 0.125 * i];
      return [
        radius * Math.cos(angle),
        radius * Math.sin(angle),
        (arm % 2 ? 0.045 : 0.085) * Math.sin((Math.PI * (i + 2)) / 9),
      ];
    });
    return ribbon(colours[arm % 2]!, spine.flat());
  });
  const spiral = graded(arms, (x, y) => ({ haze: 0.75 * Math.hypot(x, y) }));
  return glowing(
    ...placed([...spiral, oval(colours[0], 0, 0, 0.24), oval("#ffffff", 0, 0, 0.13)], 0, 0, 1, 0.5, -0.07),
  );
}

/** A stream of glowing gas that slopes across any screen. */
export function nebula(colours: readonly [string, string]): Picture {
  const rows = times(41, (i) => {
    const x = 0.9 * (i - 20);
    const [middle, half] = [-0.6 * x + 0.4 * Math.sin(0.7 * x), 2 + 0.4 * Math.sin(1.1 * x)];
    return [-1, -0.35, 0, 0.35, 1].map((share): Point => [
      x,
      middle + share * half,
      { haze: 0.62 + 0.38 * Math.sqrt(Math.abs(share)), colour: colours[share ? 1 : 0] },
    ]);
  });
  return [{ glow: 1, points: rows.flat(), triangles: grid(41, 5) }];
}
