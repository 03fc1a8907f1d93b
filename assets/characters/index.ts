import { warble } from "../../src/audio/effects";
import { noise } from "../../src/audio/voices";
import type { CharacterId } from "../../src/progress/characters";
import type { Character } from "../../src/scene/character";
import type { Marking, Part } from "../../src/scene/model";
import { PENGUIN } from "../penguin";
import { creature, DARK, ears, muzzle, WHITE } from "./creature";

const PINK = "#ffb0c0";
const IVORY = "#fff4d8";

const belly = (colour: string): Marking => ({ at: [0, -0.27], size: [0.37, 0.31], colour, glow: 0.15 });
const patch = (x: number, y: number, wide: number, tall: number, colour: string): Marking => ({
  at: [x, y],
  size: [wide, tall],
  colour,
  glow: 0.25,
  paired: x !== 0,
});
const CHEEKS = patch(0.31, 0.13, 0.07, 0.045, PINK);
/** Something pointed: a tusk, a horn or a tuft. */
const spike = (
  at: Part["at"],
  thick: number,
  long: number,
  roll: number,
  colour: string,
  more: Partial<Part> = {},
): Part => ({
  at,
  size: [thick, long, thick],
  taper: 0.85,
  roll,
  sides: 6,
  colour,
  glow: 0.25,
  paired: at[0] !== 0,
  ...more,
});
const tail = (size: Part["size"], colour: string, markings?: Marking[]): Part => ({
  at: [0.74, 0.5, 0.3],
  size,
  roll: -0.65,
  taper: 0.3,
  sides: 9,
  colour,
  joint: "tail",
  pivot: [0.45, 0.2, 0.3],
  markings,
});

// prettier-ignore
export const CAST: Record<CharacterId, Character> = {
  penguin: PENGUIN,
  puffin: creature({
    coat: "#20222e", feet: "#ff6a28", build: [0.5, 0.05, 0.05], reach: 1.15, spring: 0.9, eyeSize: 0.8,
    markings: [belly(WHITE), patch(0.19, 0.25, 0.2, 0.24, WHITE)],
    parts: [
      { at: [0, 0.87, -0.56], size: [0.12, 0.21, 0.16], taper: -0.35, sides: 9, colour: "#ff5a28", glow: 0.4, markings: [{ at: [0, 0.1], size: [0.1, 0.045], colour: "#ffd23f", glow: 0.6 }] },
      spike([0.34, 1.28, 0], 0.045, 0.2, -0.9, "#ffd23f"),
    ],
    gait: { sway: 0.07, tempo: 7, somersault: 0 },
    voice: (target) => warble(target, 3, 0.06, 420, 360, 0.13),
  }),
  seal: creature({
    coat: "#e4ecf8", arms: "#b4c2dc", build: [0.6, 0.24, 0], reach: 0.7, spring: 1.2, eyeSize: 1.35,
    markings: [CHEEKS, patch(0.12, 0.47, 0.04, 0.025, "#8c98b8"), patch(0.3, -0.3, 0.05, 0.04, "#b4c2dc")],
    parts: [
      ...muzzle(WHITE, DARK),
      ...[-0.2, 0.2].map((roll) => spike([0.36, 0.84 + 0.2 * roll, -0.5], 0.012, 0.17, roll - 1.57, "#56608e", { taper: 0 })),
      { ...tail([0.18, 0.26, 0.06], "#b4c2dc"), at: [0.74, 0.2, 0.3], taper: -0.6, roll: -1.1 },
    ],
    gait: { sway: 0.05, tempo: 2.2, somersault: 15 },
    voice: (target) => warble(target, 2, 0.12, 520, 330, 0.15),
  }),
  hare: creature({
    coat: "#fbfaff", build: [0.48, 0.16, 0.02], reach: 0.6, spring: 1.5,
    markings: [CHEEKS, belly("#e8e0f8")],
    parts: [
      ...muzzle(WHITE, "#ff7898", 0.8),
      { at: [0, 0.75, -0.56], size: [0.05, 0.05, 0.02], boxy: 0.7, sides: 6, colour: IVORY, glow: 0.8 },
      ears([0.27, 1.62], [0.12, 0.42], ["#fbfaff", PINK], { roll: -0.22, joint: "tail", pivot: [0.18, 1.25, 0] }),
      { at: [0.52, 0.22, 0.3], size: [0.15, 0.15, 0.12], colour: WHITE },
    ],
    gait: { sway: 0.025, tempo: 13, somersault: 0 },
    voice: (target) => warble(target, 3, 0.04, 1300, 1700, 0.06),
  }),
  fox: creature({
    coat: "#b8d0f0", feet: "#56608e", arms: "#b8d0f0", build: [0.5, 0.1, 0.04], reach: 0.8, spring: 1.25, eyeSize: 0.9,
    markings: [belly(WHITE), patch(0.22, 0.11, 0.22, 0.12, WHITE)],
    parts: [
      ...muzzle(WHITE, DARK, 0.85),
      ears([0.33, 1.38], [0.13, 0.24], ["#b8d0f0", "#56608e"], { taper: 0.85, roll: -0.4 }),
      spike([0.52, 0.86, -0.1], 0.07, 0.15, -1.9, WHITE),
      tail([0.23, 0.48, 0.16], "#b8d0f0", [{ at: [0, 0.28], size: [0.16, 0.19], colour: WHITE, glow: 0.3 }]),
    ],
    gait: { sway: 0.04, tempo: 4, somersault: 19 },
    voice: (target) => warble(target, 2, 0.07, 800, 1250, 0.09, 0.9),
  }),
  owl: creature({
    coat: "#f4f2ec", arms: "#c4bcb4", feet: "#ffc233", build: [0.58, -0.08, 0.2], reach: 1.25, spring: 0.5, eyeSize: 0.95,
    markings: [patch(0.2, 0.28, 0.2, 0.2, "#d8d0c8"), patch(0.19, 0.28, 0.13, 0.14, "#ffd23f"), patch(0.13, -0.22, 0.05, 0.025, "#6c6478"), patch(0.25, -0.34, 0.05, 0.025, "#6c6478"), patch(0, -0.42, 0.05, 0.025, "#6c6478")],
    parts: [spike([0, 0.84, -0.56], 0.05, 0.1, 3.14, "#3c3448"), spike([0.44, 1.36, 0], 0.08, 0.2, -0.75, "#c4bcb4")],
    gait: { sway: 0.14, tempo: 1.3, somersault: 0 },
    voice: (target) => warble(target, 2, 0.2, 400, 370, 0.16, 0.9),
  }),
  bear: creature({
    coat: "#fff8e8", build: [0.64, 0.1, 0.18], reach: 1.1, spring: 0.6, eyeSize: 0.7,
    markings: [belly("#f0e0c4")],
    parts: [...muzzle("#f0e0c4", DARK, 1.35), ears([0.43, 1.28], [0.15, 0.15], ["#fff8e8", "#c8b098"])],
    gait: { sway: 0.045, tempo: 1.8, somersault: 0 },
    voice: (target) => warble(target, 5, 0.04, 150, 120, 0.25, 0.96),
  }),
  walrus: creature({
    coat: "#b07860", arms: "#8c5848", build: [0.66, 0.26, 0.1], reach: 0.55, spring: 0.7, eyeSize: 0.7,
    markings: [belly("#d0a080")],
    parts: [
      { at: [0.12, 0.84, -0.52], size: [0.16, 0.11, 0.12], sides: 9, colour: "#e8c8a8", glow: 0.2, paired: true },
      { at: [0, 0.92, -0.6], size: [0.06, 0.04, 0.03], sides: 7, colour: DARK },
      spike([0.15, 0.55, -0.7], 0.04, 0.26, 3.2, IVORY, { glow: 0.6 }),
      { ...tail([0.2, 0.24, 0.06], "#8c5848"), at: [0.74, 0.18, 0.3], taper: -0.6, roll: -1.2 },
    ],
    gait: { sway: 0.08, tempo: 1.5, somersault: 0 },
    voice: (target) => warble(target, 2, 0.16, 130, 190, 0.3),
  }),
  reindeer: creature({
    coat: "#9c6840", feet: "#3c2820", build: [0.5, 0.08, 0.1], reach: 0.85, spring: 1.1,
    markings: [belly("#f0dcc0"), patch(0.185, 0.28, 0.12, 0.14, "#f0dcc0")],
    parts: [
      ...muzzle("#f0dcc0", "#e8344e", 1.25),
      ears([0.56, 1.1], [0.08, 0.17], ["#9c6840", PINK], { roll: -1.3 }),
      spike([0.42, 1.55, 0], 0.045, 0.38, -0.45, "#e8c890", { taper: 0.3 }),
      spike([0.34, 1.68, 0], 0.035, 0.16, 0.5, "#e8c890", { taper: 0.3 }),
      spike([0.58, 1.55, 0], 0.035, 0.17, -1.3, "#e8c890", { taper: 0.3 }),
    ],
    gait: { sway: 0.03, tempo: 9, somersault: 0 },
    voice: (target) => warble(target, 4, 0.05, 2100, 2100, 0.05, 1.06),
  }),
  narwhal: creature({
    coat: "#5c94d8", build: [0.56, -0.1, 0.02], reach: 0.65, spring: 1.35, eyeSize: 0.85,
    markings: [belly("#d8f0ff"), CHEEKS, patch(0.33, 0.44, 0.04, 0.03, "#3c64b0"), patch(0, 0.12, 0.09, 0.018, DARK)],
    parts: [
      spike([0, 1.62, -0.3], 0.055, 0.5, 0, IVORY, { glow: 0.5 }),
      tail([0.13, 0.36, 0.1], "#5c94d8"),
      { ...tail([0.28, 0.1, 0.05], "#3c64b0"), at: [0.97, 0.8, 0.3] },
    ],
    gait: { sway: 0.11, tempo: 2.8, somersault: 0 },
    voice: (target) => warble(target, 1, 0.3, 700, 1500, 0.08),
  }),
  mammoth: creature({
    coat: "#7c4834", feet: "#d8b898", build: [0.62, 0.14, 0.2], reach: 0.75, spring: 0.45, eyeSize: 0.75,
    markings: [patch(0.185, 0.28, 0.11, 0.12, "#d8a878")],
    parts: [
      ears([0.68, 1], [0.22, 0.28], ["#7c4834", "#d89880"], { roll: -0.3 }),
      { at: [0, 0.68, -0.68], size: [0.1, 0.3, 0.09], taper: -0.3, sides: 8, colour: "#9c6044", joint: "tail", pivot: [0.01, 0.95, -0.6] },
      spike([0.34, 0.8, -0.68], 0.045, 0.22, -1.05, IVORY, { glow: 0.6 }),
      ...[0, 0.1].map((x) => spike([x, 1.42, 0], 0.06, 0.13, -5 * x, "#5c3020")),
    ],
    gait: { sway: 0.035, tempo: 1.1, somersault: 0 },
    voice: (target) => warble(target, 3, 0.08, 330, 470, 0.14, 1.12),
  }),
  yeti: creature({
    coat: "#eef6ff", feet: "#6cb4e8", build: [0.63, -0.04, 0.3], reach: 1.35, spring: 0.8, eyeSize: 0.8,
    markings: [patch(0, 0.22, 0.36, 0.24, "#6cb4e8"), patch(0, 0.1, 0.17, 0.04, DARK), patch(0.1, 0.11, 0.025, 0.04, WHITE)],
    parts: [
      spike([0.5, 1.38, 0], 0.08, 0.2, -0.5, "#8878c8"),
      ...[0.35, 0.75, 1.05].map((y) => spike([0.66, y, 0.1], 0.08, 0.14, -2, "#eef6ff")),
      spike([0, 1.44, 0], 0.09, 0.15, 0.2, "#eef6ff"),
    ],
    gait: { sway: 0.1, tempo: 3.4, somersault: 0 },
    voice(target) {
      warble(target, 3, 0.09, 110, 170, 0.28);
      noise(target, 500, 250, 0.3, 0.3, 0.05);
    },
  }),
};
