import { Color4 } from "@babylonjs/core/Maths/math.color.pure";
import type { Zone } from "../simulation/zones";

/** How far the scenery rises from one zone to the next, in screen units. */
export const ZONE_HEIGHT = 17.5;

/**
 * Eight colours for each zone, with spaces between: the sky at the bottom of the picture, behind the penguin, above it
 * and at the top; then sunlight, shade, the glow on an edge that faces the light, and the deep colour into which
 * the bottom of the picture fades. They light everything, so nothing else has colours by zone.
 */
export type Palettes = Record<Zone, string>;

/** The red, green, blue and opacity of "#rrggbb" or "#rrggbbaa", each from 0 to 1. */
export function rgba(hex: string): number[] {
  return Color4.FromHexString(hex).asArray();
}
