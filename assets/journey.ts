import { ZONE_HEIGHT } from "../src/scene/paint";
import type { SceneryLayer } from "../src/scene/scenery";
import type { Place } from "../src/scene/scenery/cutouts";
import { HORIZON, type Style } from "../src/scene/scenery/painter";
import type { Ridge } from "../src/scene/scenery/ridges";
import { ZONES, type Zone } from "../src/simulation/zones";
import { CLOUD } from "./clouds";
import type { Picture } from "./cutouts";
import type { UpperZone } from "./upper-zones";

/** What a theme brings to the way up. */
export interface Journey {
  /** Lights that stay on the screen through their zones: a sun, a rainbow, an aurora. */
  lights: readonly SceneryLayer[];
  /** From the farthest to the nearest. `landmark` and `flock` make them. */
  landmarks: readonly SceneryLayer[];
  /** The mountain whose top comes level with the player in the third zone. It stands in the clouds. */
  summit: readonly SceneryLayer[];
  /** The far ranges, which stand in the clouds too. */
  ranges: readonly SceneryLayer[];
  /** From the hills in front of them to the floor. */
  ground: readonly SceneryLayer[];
  weather: readonly SceneryLayer[];
  /** `cloudSea` makes it. */
  sea: readonly [far: readonly SceneryLayer[], near: readonly SceneryLayer[]];
  /** From the storm to space. */
  upper: readonly UpperZone[];
}

const LANDMARK_RATE = 0.22;

/** Something to climb towards: it is high in the picture as its zone begins, and comes down towards the player. */
export function landmark(zone: Zone, shapes: Picture, places: readonly Place[], style: Style = {}): SceneryLayer {
  const rate = style.rate ?? LANDMARK_RATE;
  const index = ZONES.indexOf(zone);
  const y = 1.8 + rate * ZONE_HEIGHT * (index + 0.3);
  return {
    kind: "cutouts",
    shapes,
    places,
    zones: [zone, zone],
    y,
    pinY: 0.32,
    haze: 0.05,
    recedes: 1,
    swayY: 0.12,
    swayX: 0.1,
    tempo: 0.5,
    ...style,
    rate,
  };
}

/** Far things that cross a zone's sky again and again. */
export function flock(zone: Zone, shapes: Picture, wind: number, y: number = 0, size: number = 0.22): SceneryLayer {
  const places = [
    [0, 0],
    [-0.5, 0.28],
    [-0.6, -0.25],
    [-1.1, 0.5],
    [-1.25, -0.42],
  ].map(([x, up]): Place => [Math.sign(wind) * x!, y + up! - 1.4, size]);
  return landmark(zone, shapes, places, { wind, rate: 0.4, haze: 0.3, swayX: 0, swayY: 0 });
}

/** A landmark that does not sway and stays nearly clear as it comes down. */
export const STILL = { swayX: 0, swayY: 0, recedes: 0.2 } as const;

/** A rope passes in front of the summit, where it cannot fade into the sky. */
export const ROPE = {
  zones: ["shore", "foothills"],
  rate: 0.62,
  swayX: 0,
  swayY: 0.04,
  recedes: 0,
  exits: true,
} as const;

/** The summit comes up from behind the ranges as the shore is left, and then sinks. */
export const SUMMIT = { y: -2.1, rate: -0.29, gain: 0.0074, zones: ["shore", "clouds"], exits: true } as const;

const DRIFT = { rate: 0.1, glow: 0.7, swayX: 0.7, swayY: 0, tempo: 0.1 };

// prettier-ignore
export function journey({ lights, landmarks, summit, ranges, ground, weather, sea, upper }: Journey): SceneryLayer[] {
  return [
    { kind: "sky" },
    ...upper.flatMap((zone) => zone.sky ?? []),
    ...lights,
    { kind: "stars", zones: ["sunset", "space"], spacing: 0.4, lowest: 0.45 },
    { kind: "stars", zones: ["night", "space"], spacing: 0.2, lowest: -0.7 },
    { kind: "stars", zones: ["space", "space"], spacing: 0.25, lowest: -1, colour: "#ffd0f0" },
    landmark("shore", CLOUD, [[-3.7, 1.5, 1.15], [3.6, 1.9, -0.8], [-6.3, -1, 0.8]], { ...DRIFT, rate: 0.42 }),
    landmark("foothills", CLOUD, [[-3.6, -3.9, 1.2], [6.3, 0, 0.8]], DRIFT),
    landmark("summit", CLOUD, [[3.9, 1.2, -1.1], [-7.2, -2, 0.8]], DRIFT),
    ...landmarks,
    ...upper.flatMap((zone) => zone.landmarks),
    // Each zone's is behind the one before, which uncovers it as it sinks.
    ...upper.toReversed().flatMap((zone) => zone.land),
    ...sea[0],
    ...summit,
    ...ranges,
    ...sea[1],
    ...ground,
    ...weather,
  ];
}

/** How the two rows of hills in front of the ranges sink. They are gone early in the third zone. */
export const HILLS = [
  { from: 23, rate: 0.1, gain: 0.02 },
  { from: 23, rate: 0.2, gain: 0.02 },
] as const;

/** The water, and the hills beyond it, which it mirrors in the colour `mirrored`. */
export function lake(
  hills: Pick<Ridge, "height" | "spacing" | "colour" | "haze" | "trees"> & { seed: number },
  { mirrored, ...water }: { colour: string; mirrored: string; sunX: number },
): SceneryLayer[] {
  const shore = { kind: "ridge", shape: "hill", base: HORIZON - 0.02, rate: 0.6, ...hills } as const;
  return [
    shore,
    { kind: "water", ...water },
    {
      ...shore,
      base: HORIZON + 0.02,
      height: -hills.height,
      colour: mirrored,
      haze: [0.34, 0.2],
      glow: 1,
      floats: true,
      trees: undefined,
    },
  ];
}

/** Large trees at the edges of the second zone's picture. */
export function nearTrees(shapes: Picture, size: number): SceneryLayer {
  const places = [
    [-3.6, -10.6, size],
    [3.9, -10.6, 0.9 * size],
  ] as const;
  return { kind: "cutouts", shapes, places, ...HILLS[1], rate: 0.3 };
}
