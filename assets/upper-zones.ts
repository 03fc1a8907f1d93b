import { ZONE_HEIGHT } from "../src/scene/paint";
import type { SceneryLayer } from "../src/scene/scenery";
import type { Cutouts, Place } from "../src/scene/scenery/cutouts";
import type { Style } from "../src/scene/scenery/painter";
import type { Ridge } from "../src/scene/scenery/ridges";
import { ZONES, type Zone } from "../src/simulation/zones";
import { BOLT, CUMULUS, halo } from "./clouds";
import { glowing, polygon, styled, type Picture } from "./cutouts";

// Ways to lay out the zones from the clouds up. Each has a landscape in three rows, which sinks away when the next begins.

export interface UpperZone {
  /** Behind the stars. */
  sky?: readonly SceneryLayer[];
  landmarks: readonly SceneryLayer[];
  land: readonly SceneryLayer[];
}

/** Where each row stands, from the farthest. A low screen has them closer together. */
const ROWS = [
  { y: -3.2, pinY: -0.1, rate: 0.025 },
  { y: -2, pinY: -0.39, rate: 0.045 },
  { y: -0.7, pinY: -0.75, rate: 0.07 },
] as const;
type Row = 0 | 1 | 2;

export function rowOf(zone: Zone, row: Row): Style & { y: number } {
  return { ...ROWS[row], zones: [zone, zone], exits: true, from: ZONES.indexOf(zone) * ZONE_HEIGHT };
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

export function ground(zone: Zone, row: Row, ridge: Omit<Ridge, "base">, lift: number = 0): SceneryLayer {
  const { y, ...motion } = rowOf(zone, row);
  return { kind: "ridge", seed: 7 * ZONES.indexOf(zone) + row, base: y + lift, ...motion, ...ridge };
}

export function bank(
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

export function inSky(zone: Zone, shapes: Picture, places: Cutouts["places"], style: Style = {}): SceneryLayer {
  return { kind: "cutouts", zones: [zone, zone], shapes, places, ...style };
}

/** Beams behind all else, from a setting sun that stands at this place in the farthest row. */
export function sunbeams(shapes: Picture, x: number, y: number): SceneryLayer {
  return inSky("sunset", shapes, [[x, y, 1]], { pinY: ROWS[0].pinY });
}

const LANTERN: Picture = glowing(
  polygon("#ffb050", [-0.3, 0, 0.3, 0, 0.46, 0.75, 0.25, 1, -0.25, 1, -0.46, 0.75]),
  polygon("#fff8d0", [-0.22, 0.04, 0.22, 0.04, 0.26, 0.45, 0, 0.62, -0.26, 0.45]),
);

export const RISING_LANTERNS = inSky(
  "night",
  LANTERN,
  { spacing: 1.1, y: [-9, 9], scale: [0.12, 0.2] },
  { fall: -1.1 * 0.2, swayX: 0.2, haze: 0.3, isSpeck: true },
);

/** Cloud that lies flat, in long waves. */
export function fog(zone: Zone, row: Row, haze: number, more: Partial<Ridge> = {}, lift: number = -0.8): SceneryLayer {
  return bank(zone, row, 0.5 + 0.3 * row, haze, { shape: "hill", spacing: 2.6 + row, glow: 0.3, ...more }, lift);
}

/** The summit stands between its two parts, and `peak` in the second. */
// prettier-ignore
export function cloudSea(peak: Picture, side: number): [SceneryLayer[], SceneryLayer[]] {
  // It rises from behind the hills as they sink away, and then sinks as the rest does.
  const gathers = { zones: ["foothills", "clouds"], from: 22, rate: -0.165 } as const;
  const grows = { isSpeck: true };
  return [
    [
      things("clouds", 0, CUMULUS, [[-4.4 * side, -0.2, 0.7], [4.3 * side, -0.2, 1.25]], { haze: 0.25, glow: 0.4 }),
      // At the shore the ranges hide all of it.
      fog("clouds", 0, 0.35, { zones: ["foothills", "clouds"] }, 0),
    ],
    [
      things("clouds", 1, peak, [[-2.3 * side, -0.4, 2.8], [-3.7 * side, -0.4, 1.8]], { haze: 0.2, fog: [2, -0.5, 0.6], ...grows }),
      bank("clouds", 1, 0.8, 0.2, { ...gathers, gain: 0.0024 }, -2.9),
      things("clouds", 2, CUMULUS, [[4.3 * side, -0.3, 0.75]], { zones: ["summit", "clouds"], haze: 0.05, ...grows }),
      bank("clouds", 2, 1.9, 0, { ...gathers, gain: 0.0027, spacing: 1.8, glow: 0.15 }, -3.4),
    ],
  ];
}

/** `gloom` is the colour of the nearest clouds, and `lining` of those behind. The lightning strikes at `x`. What is `under` them hangs from them. */
// prettier-ignore
export function stormSky(gloom: string, lining: string, x: number, ...under: SceneryLayer[]): SceneryLayer[] {
  const strike = { pinY: 0.5, twinkle: 1.5, tempo: 1.3, phase: 0 };
  return [
    inSky("storm", halo(lining, 0), [[x, 0.3, 1.6]], strike),
    inSky("storm", BOLT, [[x, 0, 1.15]], strike),
    inSky("storm", BOLT, [[-1.25 * x, 0, -0.7]], { ...strike, phase: 3 }),
    ...under,
    ...[{ pinY: 0.598, size: 1.3, light: 1 }, { pinY: 0.748, size: 1.7, light: 0.45 }, { pinY: 0.948, size: 2.2, colour: gloom }].map(
      (layer): SceneryLayer => ({ kind: "overcast", zones: ["storm", "storm"], colour: lining, ...layer }),
    ),
  ];
}

/** Three rows of `crags`, with `beacon` in the second. */
// prettier-ignore
export function stormLand(crags: Omit<Ridge, "base" | "haze">, gloom: string, beacon: Picture, place: Place): SceneryLayer[] {
  const { height, spacing, trees } = crags;
  const row = (index: Row, scale: number, haze: Ridge["haze"], more?: Partial<Ridge>): SceneryLayer =>
    ground("storm", index, { ...crags, trees: undefined, height: height * scale, spacing: spacing * scale, haze, ...more }, -0.8);
  const nearTrees = trees && { shapes: styled(trees.shapes, { colour: gloom }), spacing: 3.6, size: 2.6 * trees.size };
  return [
    row(0, 0.7, [0.6, 1], { floats: true }),
    things("storm", 1, beacon, [place], { haze: 0.12, fog: [1.6, -0.8, 0.7] }),
    row(1, 0.85, [0.25, 0.8], { trees }),
    row(2, 1.1, [0, 0.05], { colour: gloom, cap: crags.cap && crags.colour, trees: nearTrees }),
  ];
}

/** The world from orbit, with what is on its `surface`: see `onWorld`. */
export function world(colours: { colour: string; air: string; rays: number }, surface: Picture): SceneryLayer[] {
  const place = { ...rowOf("orbit", 0), y: -1, pinY: -0.31 };
  return [{ kind: "limb", ...place, ...colours }, things("orbit", 0, surface, [[0, 0, 1]], place)];
}

/** A `giant` planet at one side, and something `near` that drifts at the other. */
export function deepSpace(giant: Picture, side: number, near: Picture): SceneryLayer[] {
  return [
    things("space", 1, giant, [[3.2 * side, -0.9, -1.95 * side]], { rate: 0.025 }),
    things("space", 1, near, [[-3 * side, -0.4, 1]], { swayY: 0.12, tempo: 0.4 }),
  ];
}
