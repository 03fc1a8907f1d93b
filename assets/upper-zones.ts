import { times } from "../src/scene/geometry";
import { ZONE_HEIGHT } from "../src/scene/paint";
import type { SceneryLayer } from "../src/scene/scenery";
import type { Cutouts, Place } from "../src/scene/scenery/cutouts";
import type { Style } from "../src/scene/scenery/painter";
import type { Ridge } from "../src/scene/scenery/ridges";
import { ZONES, type Zone } from "../src/simulation/zones";
import { beams, BOLT, halo } from "./clouds";
import { placed, type Picture } from "./cutouts";
import { crater } from "./planets";

// Ways to lay out the zones from the clouds up. Each has a landscape in rows, which sinks away when the next begins.

export interface UpperZone {
  /** Behind the stars. */
  sky?: readonly SceneryLayer[];
  landmarks: readonly SceneryLayer[];
  land: readonly SceneryLayer[];
}

/** From 0 at the horizon to 2 near the bottom of the picture. A low screen has them closer together. */
type Row = number;

function rowOf(zone: Zone, row: Row): Style & { y: number } {
  return {
    y: -3.2 + 1.25 * row,
    pinY: -0.1 - row * (0.255 + 0.035 * row),
    rate: 0.025 + 0.0225 * row,
    zones: [zone, zone],
    exits: true,
    from: ZONES.indexOf(zone) * ZONE_HEIGHT,
  };
}

export function things(
  zone: Zone,
  row: Row,
  shapes: Picture,
  places: Cutouts["places"],
  more: Partial<Cutouts> = {},
): SceneryLayer {
  return { kind: "cutouts", shapes, places, ...rowOf(zone, row), ...more };
}

/** Something that is as tall as the picture. On a low screen more of its foot is hidden, so that its top still shows. */
export function giant(
  zone: Zone,
  row: Row,
  shapes: Picture,
  places: readonly Place[],
  more: Partial<Cutouts> = {},
): SceneryLayer {
  const { y, pinY } = rowOf(zone, row);
  return things(zone, row, shapes, places, { y: y - 4.5, pinY: pinY! + 0.45, ...more });
}

export function ground(zone: Zone, row: Row, ridge: Omit<Ridge, "base">, lift: number = 0): SceneryLayer {
  const { y, ...motion } = rowOf(zone, row);
  return { kind: "ridge", seed: Math.round(31 * ZONES.indexOf(zone) + 10 * row), base: y + lift, ...motion, ...ridge };
}

/** One row of a sea of cloud. The nearer, the larger and clearer. */
export function bank(zone: Zone, row: Row, more: Partial<Ridge> = {}, lift: number = -0.6): SceneryLayer {
  const [height, haze] = [0.5 + 0.5 * row + 0.2 * row ** 2, 0.44 - 0.22 * row];
  const size = { height, spacing: 1.3 + 0.55 * row + 0.25 * row ** 2, needsHeight: row > 1 && row < 2 };
  return ground(zone, row, { shape: "cloud", ...size, colour: "#ffffff", haze: [haze, haze + 0.12], ...more }, lift);
}

export function inSky(zone: Zone, shapes: Picture, places: Cutouts["places"], style: Style = {}): SceneryLayer {
  return { kind: "cutouts", zones: [zone, zone], shapes, places, ...style };
}

/** A sun that sets at `x` in the farthest row, and its beams. */
export function sunset(x: number, colour: string, count: number): SceneryLayer[] {
  const fan = times(count, (i) => [Math.PI / 2 + 0.4 * (i - count / 2) + 0.1 * x, 0.115] as const);
  return [
    things("sunset", 0, beams(colour, 9, 0.5, fan, 2.2), [[x, -0.2, 1]]),
    { kind: "orb", ...rowOf("sunset", 0), x, y: -3.4, radius: 1.75, halo: 1.4, colour: "#fff2b8" },
  ];
}

/** One of the three nearer rows, given as its colour and that of its tops. */
function nearBank(zone: Zone, colours: string, index: number, more: Partial<Ridge>, lift?: number): SceneryLayer {
  const [colour, cap] = colours.split(" ");
  return bank(zone, 0.7 + 0.65 * index, { ...more, colour, cap }, lift);
}

export function banks(zone: Zone, ...rows: string[]): SceneryLayer[] {
  return rows.map((row, i) => nearBank(zone, row, i, { glow: 0.3 }));
}

/** Ground or mist that lies in long waves. */
export function fog(zone: Zone, row: Row, haze: number, more: Partial<Ridge> = {}, lift: number = -0.8): SceneryLayer {
  const waves = { shape: "hill", height: 0.5 + 0.3 * row, spacing: 2.6 + row, glow: 0.3, needsHeight: false } as const;
  return bank(zone, row, { ...waves, haze: [haze, haze + 0.15], ...more }, lift);
}

export interface CloudSea {
  /** Of the three nearer rows, each as its colour and that of its tops. */
  rows: readonly [string, string, string];
  /** What towers at the horizon, on one `side`, and what stands out of the clouds at the other. */
  far: Picture;
  peak: Picture;
  side: -1 | 1;
  /** It stands in the nearest row until the summit is passed. */
  near: Picture;
}

/** The summit stands between its two parts. */
// prettier-ignore
export function cloudSea({ rows, far, peak, side, near }: CloudSea): [SceneryLayer[], SceneryLayer[]] {
  // It rises from behind the hills as they sink away, and then sinks as the rest does.
  const gathers = { zones: ["foothills", "clouds"], from: 27, rate: -0.32, gain: 0.0058, glow: 0.25 } as const;
  const [first, middle, nearest] = rows.map((row, i) => nearBank("clouds", row, i, gathers, -4.7 - 0.1 * i * i));
  return [
    [
      things("clouds", 0, far, [[4 * side, -0.9, side], [-6.2 * side, -0.7, -0.5 * side]], { haze: 0.25, glow: 0.35 }),
      // At the shore the ranges hide all of it.
      bank("clouds", 0, { zones: ["foothills", "clouds"], glow: 0.3 }, -0.3),
    ],
    [
      things("clouds", 1, peak, [[-3 * side, -0.2, 3]], { haze: 0.12, fog: [1.5, -0.5, 0.5], isSpeck: true }),
      first!,
      middle!,
      things("clouds", 2, near, [[-3.5 * side, -5, side]], { ...gathers, zones: ["foothills", "summit"] }),
      nearest!,
    ],
  ];
}

/** It strikes at `x`, and now and then at the other side. `glare` is the colour around it. */
export function lightning(glare: string, x: number): SceneryLayer[] {
  const strike = { pinY: 0.56, twinkle: 1.5, tempo: 1.3, phase: 0 };
  return [
    inSky("storm", halo(glare, 0), [[x, 0.3, 1.5]], strike),
    inSky("storm", BOLT, [[x, -0.4, 1.15]], strike),
    inSky("storm", BOLT, [[-1.25 * x, 0.6, -0.7]], { ...strike, phase: 3 }),
  ];
}

/** `gloom` is the colour of the nearest clouds, and `lining` of those behind. */
export function stormClouds(gloom: string, lining: string): SceneryLayer[] {
  return [
    { pinY: 0.698, size: 1, light: 1 },
    { pinY: 0.898, size: 1.7, colour: gloom },
  ].map((layer) => ({ kind: "overcast", zones: ["storm", "storm"], colour: lining, ...layer }));
}

/** The world from orbit, with what is on its `surface`: see `onWorld`. Its top is at `x`. */
export function world(
  look: { colour: string; air: string; rays: number },
  surface: Picture,
  x: number = 0,
  isMirrored: boolean = false,
): SceneryLayer[] {
  const place = { ...rowOf("orbit", 0), y: -1, pinY: -0.31 };
  return [
    { kind: "limb", ...place, ...look, x, isMirrored },
    things("orbit", 0, placed(surface, x, 0, isMirrored ? -1 : 1), [[0, 0, 1]], place),
  ];
}

/** The ground of a small moon, with what stands `behind` it and `on` it. `near` is the colour of the nearest rocks. */
// prettier-ignore
export function moonscape(rocks: Pick<Ridge, "shape" | "colour">, near: string, behind: readonly SceneryLayer[], on: readonly SceneryLayer[]): SceneryLayer[] {
  const { colour } = rocks;
  return [
    ground("space", 0.6, { ...rocks, height: 2.2, spacing: 1.7, haze: [0.6, 0.9], floats: true }, -1),
    ...behind,
    fog("space", 1, 0.12, { colour, glow: 0.35 }, -0.6),
    things("space", 1, crater(colour), { spacing: 2.4, y: [-2.1, -1.3], scale: [0.35, 0.7] }, { haze: 0.2, glow: 0.15 }),
    ...on,
    ground("space", 2, { ...rocks, height: 1.6, spacing: 2, haze: [0, 0.05], colour: near, cap: colour }, -1.6),
  ];
}
