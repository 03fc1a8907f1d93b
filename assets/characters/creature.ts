import { faces } from "./faces";
import type { Character } from "../../src/scene/character";
import type { Marking, Model, Part } from "../../src/scene/model";
import { PENGUIN } from "../penguin";

// What the characters have in common. Each has about the penguin's head and neck, so that every outfit fits.

export const DARK = "#10142e";
export const WHITE = "#ffffff";
const SECOND_COAT = "#c89060";

export interface Creature extends Pick<Character, "gait" | "voice"> {
  coat: string;
  /** Of the arms and the feet, if not the coat's. */
  arms?: string;
  feet?: string;
  /** The body's half width, and its `taper` and `boxy`. The penguin's are 0.565, 0.13 and 0.08. */
  build: readonly [width: number, taper: number, boxy: number];
  /** Under the eyes. */
  markings: readonly Marking[];
  eyeSize?: number;
  parts: Model;
  /** How many times as far as the penguin it lifts its arms, and stretches. */
  reach: number;
  spring: number;
}

/** A round muzzle with a nose. */
export function muzzle(colour: string, nose: string, size: number = 1): Model {
  return [
    { at: [0, 0.84, -0.47], size: [0.15 * size, 0.1 * size, 0.12], sides: 10, colour, glow: 0.2 },
    { at: [0, 0.84 + 0.05 * size, -0.59], size: [0.055 * size, 0.04 * size, 0.03], sides: 7, colour: nose, glow: 0.5 },
  ];
}

/** A pair of ears, with an inside of another colour. */
export function ears(
  at: readonly [number, number],
  size: readonly [number, number],
  colours: readonly [string, string],
  more: Partial<Part> = {},
): Part {
  const markings: Marking[] = [{ at: [0, -0.1 * size[1]], size: [0.5 * size[0], 0.6 * size[1]], colour: colours[1] }];
  return { at: [...at, 0], size: [...size, 0.06], sides: 9, colour: colours[0], paired: true, markings, ...more };
}

export function creature({
  coat,
  arms = coat,
  feet = arms,
  build,
  markings,
  eyeSize = 1,
  parts,
  reach,
  spring,
  ...own
}: Creature): Character {
  const [width, taper, boxy] = build;
  const pivot = [0.185, 0.28] as const;
  const eyes: Marking[] = [
    { at: pivot, size: [0.072 * eyeSize, 0.09 * eyeSize], colour: DARK, glow: 0.8, joint: "eye", paired: true },
    { at: [0.165, 0.31], size: [0.028, 0.03], pivot, colour: WHITE, glow: 1, joint: "eye", paired: true },
  ];
  const body: Model = [
    {
      at: [0, 0.7, 0],
      size: [width, 0.66, 0.5],
      taper,
      boxy,
      colour: coat,
      markings: [...markings, ...eyes, ...faces(...pivot)],
    },
    { at: [0, 0.76, -0.54], size: [0.07, 0.06, 0.04], colour: "#c0284c", glow: 0.7, joint: "mouth" },
    {
      at: [width + 0.03, 0.45, 0],
      size: [0.12, 0.26, 0.15],
      taper: -0.2,
      roll: 0.36,
      colour: arms,
      joint: "wing",
      pivot: [width - 0.08, 0.66, 0],
      paired: true,
    },
    { at: [0.24, 0.08, -0.18], size: [0.17, 0.09, 0.24], colour: feet, glow: 0.15, joint: "foot", paired: true },
    ...parts,
  ];
  const stances = Object.entries(PENGUIN.stances).map(([name, stance]) => [
    name,
    { ...stance, wings: stance.wings * reach, stretch: stance.stretch * spring },
  ]);
  const scale = Math.max(1, width / 0.565);
  return {
    body,
    fit: { neck: { offset: [0, 0.665 * (1 - scale), 0], scale } },
    secondColours: { [coat]: SECOND_COAT },
    stances: Object.fromEntries(stances),
    ...own,
  };
}
