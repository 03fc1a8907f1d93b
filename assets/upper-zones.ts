import { times } from "../src/scene/geometry";
import { ZONE_HEIGHT } from "../src/scene/paint";
import type { SceneryLayer } from "../src/scene/scenery";
import type { Cutouts } from "../src/scene/scenery/cutouts";
import type { Style } from "../src/scene/scenery/painter";
import type { Ridge } from "../src/scene/scenery/ridges";
import { ZONES, type Zone } from "../src/simulation/zones";
import { beams, BOLT, CLOUD, CUMULUS, halo, streak } from "./clouds";
import { glowing, oval, placed, polygon, styled, type Picture } from "./cutouts";
import { crater, galaxy, nebula } from "./planets";

// Each zone from the clouds up has a landscape of its own, in three rows, which sinks away when the next begins.

/** What a theme puts into them. */
export interface UpperZones {
  /** A summit that stands in the clouds, about 1 tall. */
  peak: Picture;
  /** The storm's ground, and what stands on the nearest height. */
  crags: Pick<Ridge, "shape" | "height" | "spacing" | "colour" | "cap" | "trees">;
  beacon: Picture;
  /** Of the storm's nearest clouds and ground, and of the clouds behind. */
  gloom: string;
  lining: string;
  /** They stand in the mist, about 4 tall. */
  pillars: readonly [Picture, Picture, Picture];
  /** Against the sunset: something about 3 wide and tall, and smaller things around it. */
  palace: Picture;
  towers: readonly [Picture, Picture];
  /** The palace stands in front of the sun, and not across from it. */
  isBacklit?: boolean;
  /** Islands with lit windows. */
  villages: readonly [Picture, Picture];
  /** The world as it is seen from orbit. */
  world: { colour: string; land: string; desert: string };
  /** The ground in space, and two things that stand on it. */
  moonscape: { colour: string; things: readonly [Picture, Picture] };
}

/** Where each row stands, from the farthest. A low screen has them closer together. */
const ROWS = [
  { y: -3.2, pinY: -0.1, rate: 0.025 },
  { y: -2, pinY: -0.39, rate: 0.045 },
  { y: -0.7, pinY: -0.75, rate: 0.07 },
] as const;
type Row = 0 | 1 | 2;

function rowOf(zone: Zone, row: Row): Style & { y: number } {
  return { ...ROWS[row], zones: [zone, zone], exits: true, from: ZONES.indexOf(zone) * ZONE_HEIGHT };
}

function things(
  zone: Zone,
  row: Row,
  shapes: Picture,
  places: Cutouts["places"],
  more: Partial<Cutouts> = {},
): SceneryLayer {
  return { kind: "cutouts", shapes, places, ...rowOf(zone, row), ...more };
}

function ground(zone: Zone, row: Row, ridge: Omit<Ridge, "base">, lift: number = 0): SceneryLayer {
  const { y, ...motion } = rowOf(zone, row);
  return { kind: "ridge", seed: 7 * ZONES.indexOf(zone) + row, base: y + lift, ...motion, ...ridge };
}

function bank(
  zone: Zone,
  row: Row,
  height: number,
  haze: number,
  more: Partial<Ridge> = {},
  lift: number = 0,
): SceneryLayer {
  return ground(
    zone,
    row,
    { shape: "cloud", height, spacing: 1.2 * height, colour: "#ffffff", haze: [haze, haze + 0.15], ...more },
    lift,
  );
}

function inSky(zone: Zone, shapes: Picture, places: Cutouts["places"], style: Style = {}): SceneryLayer {
  return { kind: "cutouts", zones: [zone, zone], shapes, places, ...style };
}

const LANTERN: Picture = glowing(
  polygon("#ffb050", [-0.3, 0, 0.3, 0, 0.46, 0.75, 0.25, 1, -0.25, 1, -0.46, 0.75]),
  polygon("#fff8d0", [-0.22, 0.04, 0.22, 0.04, 0.26, 0.45, 0, 0.62, -0.26, 0.45]),
);

/** Behind the stars and the landmarks. */
// prettier-ignore
export function farSky({ gloom, lining }: UpperZones): SceneryLayer[] {
  const strike = { pinY: 0.5, twinkle: 1.9, tempo: 1.3 };
  return [
    inSky("space", nebula(["#ff70d8", "#7040ff"]), [[0, 3, 1]]),
    inSky("space", galaxy(["#ffd8f8", "#78c8ff"]), [[2.7, 0.2, 1.45]], { pinY: 0.32, recedes: true }),
    inSky("sunset", beams("#ffe090", 10, 0.55, times(6, (i) => [0.3 + 0.4 * i, 0.15])), [[-2.3, -4.2, 1]]),
    inSky("mist", beams("#ffffe0", 17, 0.66, [[-1.25, 0.07], [-1.08, 0.1], [-0.88, 0.05]]), [[-1.5, 2, 1]], { pinX: -1, pinY: 1 }),
    inSky("storm", halo(lining, 0.1), [[-2.8, 0.7, 3.4]], strike),
    inSky("storm", BOLT, [[-3, 0, 1.15]], strike),
    inSky("storm", BOLT, [[3.7, 0, -0.7]], { ...strike, twinkle: 2.2, phase: 0.6 }),
    ...[{ pinY: 0.598, size: 1.1, light: 1 }, { pinY: 0.698, size: 1.5, light: 0.62 }, { pinY: 0.798, size: 1.7, light: 0.3 }, { pinY: 0.948, size: 2.1, colour: gloom }].map(
      (layer): SceneryLayer => ({ kind: "overcast", zones: ["storm", "storm"], colour: lining, ...layer }),
    ),
  ];
}

/** The sea of clouds is there from the start, behind the ground. Its rows go between the summit's. */
// prettier-ignore
export function cloudSea({ peak }: UpperZones): [SceneryLayer[], SceneryLayer[]] {
  const early = { zones: ["shore", "clouds"] } as const;
  const grows = { isSpeck: true };
  return [
    [
      things("clouds", 0, CUMULUS, [[-4.4, -0.2, 0.85], [4.3, -0.2, 1.1]], { haze: 0.35, glow: 0.2 }),
      // At the shore the ranges hide all of it.
      bank("clouds", 0, 0.7, 0.35, { zones: ["foothills", "clouds"] }),
    ],
    [
      things("clouds", 1, peak, [[-2.3, -0.4, 2.5], [-3.7, -0.4, 1.7]], { haze: 0.2, fog: [2, -0.5, 0.6], ...grows }),
      bank("clouds", 1, 1.15, 0.15, early),
      things("clouds", 2, CUMULUS, [[4.3, -0.3, 0.75]], { zones: ["summit", "clouds"], haze: 0.05, ...grows }),
      bank("clouds", 2, 1.7, 0, { ...early, spacing: 1.65, glow: 0.15 }, -0.5),
    ],
  ];
}

// prettier-ignore
function storm({ crags, beacon, gloom }: UpperZones): SceneryLayer[] {
  const { height, spacing, trees } = crags;
  const row = (index: Row, scale: number, haze: Ridge["haze"], more?: Partial<Ridge>): SceneryLayer =>
    ground("storm", index, { ...crags, trees: undefined, height: height * scale, spacing: spacing * scale, haze, ...more }, -0.8);
  const nearTrees = trees && { shapes: styled(trees.shapes, { colour: gloom }), spacing: 2.6, size: 2.8 * trees.size };
  return [
    row(0, 0.7, [0.6, 1], { floats: true }),
    things("storm", 1, beacon, [[2.8, -1.3, 1.35]], { haze: 0.12, fog: [1.6, -0.8, 0.7] }),
    row(1, 0.85, [0.25, 0.8], { trees }),
    row(2, 1.1, [0, 0.05], { colour: gloom, cap: crags.cap && crags.colour, trees: nearTrees }),
  ];
}

// prettier-ignore
function mist({ pillars: [first, second, third] }: UpperZones): SceneryLayer[] {
  const fog = (row: Row, haze: number): SceneryLayer => bank("mist", row, 0.4 + 0.35 * row, haze, { spacing: 1.8 + row, glow: 0.3 }, -0.8);
  return [
    things("mist", 0, third, { spacing: 1.5, y: [-1.6, -1], scale: [0.5, 0.85] }, { others: [second], haze: 0.62, fog: [0.8, -1.2, 1] }),
    things("mist", 1, second, [[-1.9, -1.3, 0.9], [3.7, -1.3, 1.35], [-5, -1.3, 1.1]], { haze: 0.25, fog: [1.8, -1.1, 1] }),
    fog(1, 0.55),
    things("mist", 2, first, [[-3.1, -1.6, 1.5]], { fog: [1.6, -1, 0.7] }),
    things("mist", 2, third, [[2.3, -1.6, 1.2], [5.2, -1.6, 1.4]], { fog: [1.4, -1, 0.7] }),
    fog(2, 0.25),
  ];
}

// prettier-ignore
function sunset({ palace, towers, isBacklit }: UpperZones): SceneryLayer[] {
  const side = isBacklit ? -1 : 1;
  const drift = { swayX: 0.4, tempo: 0.15 };
  const dusk = (colour: string): Partial<Ridge> => ({ colour, cap: "#ffb080" });
  return [
    { kind: "orb", ...rowOf("sunset", 0), x: -2.3, y: -3.2, radius: 1.7, halo: 1.5, colour: "#fff2b8" },
    things("sunset", 0, streak("#ff90a0", "#ffe8b0"), [[-3.7, 0.6, 1.5], [-3, 6.4, 2.4], [-2, 5.95, 1.6], [3.6, 5.2, 1.8]], { haze: 0.15, ...drift }),
    things("sunset", 0, towers[0], { spacing: 1.1, y: [-0.9, -0.5], scale: [0.35, 0.7] }, { others: [towers[1]], haze: 0.6, light: 0 }),
    bank("sunset", 0, 0.6, 0.3, dusk("#ffa090"), -0.7),
    things("sunset", 1, palace, [[2.55 * side, -0.3, 1.25]], { haze: 0.08, fog: [2, -0.2, 0.35] }),
    things("sunset", 1, towers[0], [[-3.6 * side, -0.2, 1.1], [-5 * side, -0.2, 0.8]], { haze: 0.12 }),
    things("sunset", 1, towers[1], [[-2.6 * side, -0.2, 0.85]], { haze: 0.12 }),
    bank("sunset", 1, 1, 0.05, { ...dusk("#d86898"), cap: "#ff9888" }, -0.6),
    bank("sunset", 2, 1.6, 0, { ...dusk("#884090"), cap: "#c85c98" }, -0.5),
  ];
}

// prettier-ignore
function night({ villages: [large, small] }: UpperZones): SceneryLayer[] {
  const bob = { swayY: 0.08, tempo: 0.5 };
  const rising = (spacing: number, size: number, haze: number): SceneryLayer =>
    inSky("night", LANTERN, { spacing, y: [-9, 9], scale: [0.6 * size, size] }, { fall: -1.1 * size, swayX: 0.2, haze, isSpeck: true });
  return [
    rising(1.1, 0.2, 0.3),
    things("night", 0, small, [[2, -0.2, 0.55], [-3.9, 0.3, 0.45], [4.6, 0.9, 0.5]], { haze: 0.55, ...bob }),
    things("night", 0, CLOUD, [[-2.9, -1.9, 1.5], [3, -1.3, 1.3], [-5.4, -1, 1.2]], { haze: 0.6, swayX: 0.3, tempo: 0.15 }),
    things("night", 1, large, [[-2.55, 0.5, 1.85]], { haze: 0.1, ...bob }),
    bank("night", 2, 1.3, 0.45, {}, -0.9),
    things("night", 2, small, [[2.7, 1.6, 1.5]], { haze: 0.06, ...bob }),
    rising(4, 0.4, 0),
  ];
}

// prettier-ignore
function orbit({ world }: UpperZones): SceneryLayer[] {
  const { y, ...motion } = rowOf("orbit", 0);
  const rays = times(4, (i) => placed([polygon("#fff6e0", [-0.045, 0, 0.045, 0, 0, i % 2 ? 0.4 : 0.9])], 0, 0, 1, 1, i / 4 + 0.298));
  const sunrise = glowing(...rays.flat(), oval("#ffe0b0", 0, 0, 0.2), oval("#ffffff", 0, 0, 0.15));
  return [
    { kind: "limb", seed: 4, top: y + 0.1, air: "#9fe4ff", ...motion, ...world },
    things("orbit", 0, placed(sunrise, -3, -0.3, 1.9), [[0, 0, 1]]),
  ];
}

// prettier-ignore
function space({ moonscape: { colour, things: [far, near] } }: UpperZones): SceneryLayer[] {
  const pit = crater(colour);
  const shaded = (thing: Picture): Picture => [oval(colour, 0.35, 0, 0.95, 0.09, 0), ...thing];
  return [
    ground("space", 0, { shape: "peak", height: 1.5, spacing: 1.7, colour, haze: [0.55, 0.8] }, -1),
    ground("space", 1, { shape: "dune", height: 0.8, spacing: 3, colour, haze: [0.15, 0.3] }),
    things("space", 1, pit, { spacing: 3, y: [-0.9, -0.2], scale: [0.7, 1.3] }, { haze: 0.3 }),
    things("space", 1, shaded(far), [[-3, -0.5, 1.2]], { haze: 0.2 }),
    ground("space", 2, { shape: "dune", height: 1, spacing: 4.6, colour, haze: [0, 0.05] }),
    things("space", 2, pit, [[-2.4, -0.3, 2], [-5.4, -0.2, 1.5], [5.6, -0.3, 1.7]], { haze: 0.05 }),
    things("space", 2, shaded(near), [[3, -0.1, 1.4]], { haze: 0.08 }),
    ground("space", 2, { shape: "peak", height: 1.3, spacing: 1.6, colour: "#483060", haze: [0, 0], rate: 0.02 }, -1.6),
  ];
}

/** Each zone's is behind the one before, which uncovers it as it sinks. */
export function landscapes(theme: UpperZones): SceneryLayer[] {
  return [space, orbit, night, sunset, mist, storm].flatMap((zone) => zone(theme));
}
