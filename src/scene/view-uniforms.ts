import { uniformLayout } from "./shader-layout";

/** The colours of a zone's palette, in the order in which a theme lists them: see `Palettes`. */
export const PALETTE = ["skyBottom", "skyLow", "skyHigh", "skyTop", "light", "shade", "glow", "deep"] as const;

/**
 * What every vertex shader knows besides the camera's matrix. `CameraRig` writes it. Screen units run from the middle
 * of the picture, and equal world units at a zoom of 1.
 */
export const VIEW_LAYOUT = uniformLayout("", (index) => `camera[${index}]`, {
  /** Half the picture's width and height, in screen units. */
  halfScreen: 2,
  /** Screen units to a world unit, across and up. */
  zoomX: 1,
  zoomY: 1,
  /** The height on the screen of the world's floor. */
  floor: 1,
  /** How far the camera has risen past the scenery, and past the snow and rain, in screen units. */
  rise: 1,
  weatherRise: 1,
  /** Seconds of animation so far. */
  time: 1,
  /** The zone's index, which is between two whole numbers while one zone fades into the next. */
  zone: 1,
  /** How dark the sky is, from 0 to 1. */
  night: 1,
  /** How far the scenery's floor has dropped from its place, in screen units. */
  floorDrop: 1,
  /** The share by which the scenery fades into the air, and landmarks into the horizon's colour. */
  sceneryFade: 1,
  /** It is 1 in full light, and less when the world is dimmed. */
  exposure: 1,
  /** It is 1 if the player wants less motion, and otherwise 0. */
  reducedMotion: 1,
  /** It is 1 if the player wants the scenery dimmed, and otherwise 0. */
  highContrast: 1,
  /** How far from the middle figures are cut off, in world units. */
  wall: 1,
  /** How many times wider than usual the floor is. */
  spread: 1,
  /** It is -1 if the sun is on the left, and 1 if it is on the right. */
  sunSide: 1,
  /** How far the scenery of the zone that is being left has sunk, in screen units. */
  exit: 1,
  /** The shares by which blocks fade into the air at the bottom of the picture, and at its top. */
  hazeBelow: 1,
  hazeAbove: 1,
  ...(Object.fromEntries(PALETTE.map((colour) => [colour, 3])) as Record<(typeof PALETTE)[number], number>),
});
export const VIEW = VIEW_LAYOUT.at;
