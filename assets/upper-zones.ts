import { times, TURN, zigzag } from "../src/scene/geometry";
import type { SceneryLayer } from "../src/scene/scenery";
import type { Cutout, Cutouts } from "../src/scene/scenery/cutouts";
import type { Point, Style } from "../src/scene/scenery/painter";
import type { Zone } from "../src/simulation/zones";
import { ball, column, glowing, line, oval, placed, polygon, styled, type Picture } from "./cutouts";

// What stays on the screen through one zone above the clouds, and frames the play there.

function inZone(zone: Zone, shapes: Picture, places: Cutouts["places"], style: Style = {}): SceneryLayer {
  return { kind: "cutouts", zones: [zone, zone], shapes, places, ...style };
}

/** One at each side of the screen. A picture that is made for the left is mirrored on the right. */
function atEdges(
  zone: Zone,
  shapes: Picture,
  y: number,
  sizes: readonly [number, number],
  style: Style,
): SceneryLayer[] {
  return [-1, 1].map((pinX, i) => inZone(zone, shapes, [[0, y, -pinX * sizes[i]!]], { pinX, ...style }));
}

/** A ball of cloud, lit from above. */
function billow(x: number, y: number, radius: number): Cutout {
  const points = times(22, (i): Point => {
    const [across, up] = [Math.sin((TURN * i) / 22), Math.cos((TURN * i) / 22)];
    return [x + radius * across, y + radius * up, { light: Math.min(1, 0.85 + 0.55 * up) }];
  });
  return { points, triangles: zigzag(22) };
}

// prettier-ignore
const CUMULUS: Picture = [
  [0.1, 4.3, 0.95], [0.85, 3.4, 0.7], [-0.1, 2.9, 0.9], [1.45, 2.2, 0.75], [0.45, 1.7, 1], [2.2, 0.9, 0.7], [1.3, 0.5, 0.95], [0, 0.3, 1],
].map(([x, y, radius]) => billow(x!, y!, radius!));

/** It hangs from the top of the screen, and is lit from below. */
const THUNDERHEAD: Cutout = {
  points: [
    ...times(6, (i): Point => [
      Math.sin((Math.PI * i) / 10),
      -0.7 * Math.cos((Math.PI * i) / 10),
      { light: 0.6 - 0.1 * i },
    ]),
    ...[1, -1].map((x): Point => [x, 1, { light: 0 }]),
    ...times(5, (i): Point => [
      -Math.cos((Math.PI * i) / 10),
      -0.7 * Math.sin((Math.PI * i) / 10),
      { light: 0.1 + 0.1 * i },
    ]),
  ],
  triangles: zigzag(13),
};

const BOLT: Picture = glowing(
  line("#fff2b0", 0.13, [0, 1, -0.35, -0.7, 0.15, -0.85, -0.4, -2.3, -0.05, -2.4]),
  polygon("#fff2b0", [0, -2.32, -0.14, -2.4, -0.55, -4]),
  line("#fff2b0", 0.05, [0.1, -0.9, 0.6, -1.6, 0.5, -1.9, 0.85, -2.5]),
);

/** A long, flat cloud whose underside catches the sun. */
const BAR: Picture = [
  ...glowing(polygon("#ffd890", [0, 0, -1, 0, -0.7, -0.06, 0.6, -0.06, 1, 0])),
  polygon("#ffffff", [0, 0, -1, 0, -0.6, 0.07, -0.2, 0.15, 0.3, 0.15, 0.55, 0.07, 1, 0], 0),
];

const RAYS: Picture = times(7, (i): Cutout => {
  const end = (angle: number): Point => [8 * Math.cos(angle), 8 * Math.sin(angle), { haze: 1 }];
  return {
    colour: "#ffd060",
    points: [[0, 0, { haze: 0.4 }], end(0.28 + 0.42 * i), end(0.42 + 0.42 * i)],
    triangles: [0, 1, 2],
  };
});

const LANTERN: Picture = glowing(
  polygon("#ffc860", [-0.3, 0, 0.3, 0, 0.46, 0.75, 0.25, 1, -0.25, 1, -0.46, 0.75]),
  polygon("#fff8d0", [-0.22, 0.04, 0.22, 0.04, 0.26, 0.45, 0, 0.62, -0.26, 0.45]),
);

// prettier-ignore
const ASTEROID: Picture = [
  polygon("#a890c8", [0.15, -0.1, 0.45, 0.85, 1, 0.2, 0.8, -0.6, 0, -0.95, -0.7, -0.65], 0.15),
  polygon("#a890c8", [0.15, -0.1, -0.7, -0.65, -1, 0.1, -0.5, 0.8, 0.45, 0.85], 0.85),
  oval("#a890c8", -0.35, 0.25, 0.2, 0.16, 0.4),
];

/** A stream of glowing gas that slopes across any screen. */
function nebula(colour: string, width: number, haze: number): Cutout {
  const points = times(49, (i) => {
    const x = 0.75 * (i - 24);
    const [middle, half] = [0.62 * x + 0.5 * Math.sin(0.7 * x), width * (1 + 0.3 * Math.sin(1.3 * x + 4 * width))];
    return [-1, 1].map((side): Point => [x, middle + side * half, { haze: haze + 0.08 * side }]);
  }).flat();
  return { colour, glow: 1, points, triangles: times(96, (i) => [i, i + 1, i + 2]).flat() };
}

function globe(sea: string, land: string): Picture {
  return [
    ...ball([sea]),
    polygon(land, [-0.35, 0.35, -0.75, 0.45, -0.4, 0.82, 0.1, 0.7, 0.05, 0.3, -0.2, 0.05, -0.6, 0.1]),
    polygon(land, [0.05, -0.35, -0.25, -0.15, 0.2, 0, 0.42, -0.25, 0.1, -0.8, -0.1, -0.55]),
    line("#ffffff", 0.07, [-0.85, -0.2, -0.55, -0.32, -0.35, -0.3], 1),
  ];
}

/** A needle of rock that stands in the mist, with something on top. */
export function pinnacle(rock: string, top: string, crown: Picture): Picture {
  const needle = column(rock, [0, 0.42, 1.2, 0.3, 1.6, 0.36, 2.3, 0.24, 2.9, 0.3], 0.15).map((face) => ({
    ...face,
    points: face.points.map(([x, y]): Point => [x, y, y < 1 ? { haze: 0.8 } : undefined]),
  }));
  return [...needle, ...column(top, [2.78, 0.33, 2.96, 0.3], 0.15), ...placed(crown, 0, 2.94, 0.8)];
}

/** Behind the stars and the landmarks. */
export const FAR_SKY: readonly SceneryLayer[] = [
  inZone(
    "space",
    [nebula("#7030f0", 2.6, 0.68), nebula("#d030e0", 1.4, 0.56), nebula("#ff60d0", 0.5, 0.44)],
    [[0, 3.4, 1]],
  ),
  inZone("sunset", RAYS, [[2.6, -3.3, 1]], { glow: 1 }),
  inZone("storm", BOLT, [[-3, 0, 1.1]], { pinY: 0.55, twinkle: 2.2, tempo: 1.3 }),
  inZone("storm", BOLT, [[3.7, 0, -0.8]], { pinY: 0.55, twinkle: 2.2, tempo: 1.3, phase: 0.6 }),
  ...["#b0b8e0", "#7880b0", "#484e80"].map((colour, i) =>
    inZone(
      "storm",
      styled([THUNDERHEAD], { colour }),
      { spacing: 1.7 + 0.4 * i, y: [-0.3, 0.5], scale: [1.5 + 0.3 * i, 2 + 0.4 * i] },
      { pinY: 0.66 + 0.19 * i, swayX: 0.25, tempo: 0.5 },
    ),
  ),
];

export interface UpperZones {
  pinnacle: Picture;
  /** The world as it is seen from orbit. */
  world: { colour: string; land: string };
}

/**
 * What stands behind each of the three banks of cloud, from the farthest. A thing in front of a bank would show as a
 * patch of sky while it faded, so it grows from its place instead.
 */
export function behindBanks({ pinnacle, world }: UpperZones): [SceneryLayer[], SceneryLayer[], SceneryLayer[]] {
  const sway = { swayX: 0.08, swayY: 0.1, tempo: 0.4 };
  return [
    [
      ...atEdges("clouds", CUMULUS, -3.9, [0.95, 1.25], { haze: 0.3, glow: 0.35, ...sway }),
      inZone("mist", pinnacle, { spacing: 1.9, y: [-5, -3.9], scale: [0.6, 0.9] }, { haze: 0.72 }),
      inZone("sunset", BAR, { spacing: 2.9, y: [0, 3], scale: [1.4, 2.6] }, { haze: 0.3, swayX: 0.5, tempo: 0.15 }),
      inZone(
        "night",
        LANTERN,
        { spacing: 0.9, y: [-9, 9], scale: [0.12, 0.26] },
        { fall: -0.25, swayX: 0.2, haze: 0.3, isSpeck: true },
      ),
      inZone("space", globe(world.colour, world.land), [[-2.6, -0.8, 1.15]], { pinY: -0.52, haze: 0.1, isSpeck: true }),
      inZone(
        "space",
        ASTEROID,
        { spacing: 1.5, y: [-9, -4.6], scale: [0.22, 0.55] },
        { haze: 0.35, spin: 0.12, isSpeck: true },
      ),
    ],
    [
      inZone("mist", pinnacle, { spacing: 3.3, y: [-6.6, -5.6], scale: [0.85, 1.05] }, { haze: 0.45, isSpeck: true }),
      ...atEdges("clouds", CUMULUS, -6.3, [0.9, 0.7], { haze: 0.05, glow: 0.35, isSpeck: true, ...sway }),
    ],
    [
      ...atEdges("mist", placed(pinnacle, 0.45, 0), -8.6, [1.5, 1.25], { haze: 0.1, isSpeck: true }),
      inZone(
        "night",
        LANTERN,
        { spacing: 3.4, y: [-9, 9], scale: [0.36, 0.5] },
        { fall: -0.45, swayX: 0.3, isSpeck: true },
      ),
      ...atEdges("space", placed(ASTEROID, 0.3, 0), 0, [1.1, 1.7], { pinY: -0.85, isSpeck: true, ...sway }),
    ],
  ];
}
