import type { Outfit } from "../src/scene/character";
import type { Part } from "../src/scene/model";
import type { Boss } from "../src/simulation/fight";

const GOLD = "#ffc928";
const BLACK = "#1b1c2e";
const WHITE = "#ffffff";

/** A drum on top of the head, whose crown is at y = 1.36. */
function drum(y: number, radius: number, height: number, colour: string, taper: number = 0): Part {
  return { at: [0, y, 0], size: [radius, height, radius * 0.92], boxy: 0.75, taper, colour, glow: 0.15 };
}

function band(y: number, radius: number, height: number, colour: string): Part {
  return { at: [0, y, 0], size: [radius, height, radius * 0.92], tube: 0.16, colour, glow: 0.25 };
}

function dome(colour: string): Part {
  return { at: [0, 1.27, 0], size: [0.37, 0.26, 0.35], colour, glow: 0.1 };
}

function ball(x: number, y: number, radius: number, colour: string, z: number = 0): Part {
  return { at: [x, y, z], size: [radius, radius, radius], colour, glow: 0.3, paired: x !== 0 };
}

function spike(at: Part["at"], thick: number, long: number, roll: number, colour: string): Part {
  return { at, size: [thick, long, thick], taper: 0.85, roll, sides: 7, colour, glow: 0.4, paired: at[0] !== 0 };
}

function ear(
  at: Part["at"],
  [wide, tall]: [number, number],
  colour: string,
  inside: string,
  more: Partial<Part>,
): Part {
  const markings = [{ at: [0, -0.1 * tall], size: [wide / 2, 0.6 * tall], colour: inside }] as const;
  return { at, size: [wide, tall, 0.06], sides: 9, colour, paired: true, markings, ...more };
}

/** Every trophy sits on a golden band. */
const CIRCLET = band(1.24, 0.39, 0.05, GOLD);

/** What each boss leaves to whoever beats it. */
export const TROPHIES = {
  walrus: {
    head: [
      dome("#b07860"),
      CIRCLET,
      ball(0.1, 1.33, 0.1, "#e8c8a8", -0.33),
      spike([0.45, 0.98, -0.3], 0.055, 0.3, 3.3, "#fff4d8"),
    ],
  },
  yeti: {
    head: [
      dome("#eef6ff"),
      CIRCLET,
      spike([0.4, 1.52, 0], 0.1, 0.25, -0.5, "#8878c8"),
      spike([0, 1.6, 0], 0.1, 0.16, 0.2, "#eef6ff"),
    ],
  },
  narwhal: { head: [dome("#5c94d8"), CIRCLET, spike([0, 1.85, -0.1], 0.06, 0.42, 0, "#fff4d8")] },
  hare: {
    head: [
      drum(1.4, 0.26, 0.16, "#5a3cb0", -0.15),
      CIRCLET,
      ear([0.16, 1.8, 0], [0.1, 0.32], WHITE, "#ffb0c0", { roll: -0.25 }),
    ],
  },
  bear: {
    head: [
      dome("#fff8e8"),
      CIRCLET,
      ear([0.32, 1.5, 0], [0.13, 0.13], "#fff8e8", "#c8b098", {}),
      ball(0, 1.38, 0.05, BLACK, -0.34),
    ],
  },
  owl: {
    face: [
      {
        at: [0.19, 0.98, -0.52],
        size: [0.18, 0.025, 0.18],
        tube: 0.14,
        pitch: 1.57,
        colour: GOLD,
        glow: 0.5,
        paired: true,
      },
    ],
    head: [CIRCLET, spike([0.38, 1.45, 0], 0.08, 0.2, -0.7, "#c4bcb4")],
  },
  puffin: {
    head: [CIRCLET, spike([0, 1.6, 0], 0.09, 0.3, 0, "#ff5a28"), spike([0.2, 1.54, 0], 0.075, 0.26, -0.55, "#ffd23f")],
  },
  fox: { head: [CIRCLET, ear([0.3, 1.5, 0], [0.14, 0.26], "#b8d0f0", "#56608e", { taper: 0.85, roll: -0.35 })] },
  mammoth: {
    head: [
      ball(0, 1.5, 0.2, "#8df2a6"),
      { at: [0, 1.38, 0], size: [0.55, 0.1, 0.45], taper: 0.3, colour: "#a9b4d6" },
      CIRCLET,
    ],
  },
} satisfies Record<Boss, Outfit>;

/** What the goals unlock. Their names are in src/words/wardrobe.ts. */
const WARDROBE = {
  bobble: { head: [dome("#2fb8e8"), band(1.22, 0.4, 0.065, WHITE), ball(0, 1.6, 0.12, WHITE)] },
  shades: {
    face: [
      {
        at: [0.18, 0.98, -0.48],
        size: [0.165, 0.125, 0.07],
        boxy: 0.4,
        colour: BLACK,
        paired: true,
        markings: [{ at: [0.06, 0.04], size: [0.045, 0.025], colour: "#7fd8ff", glow: 1 }],
      },
      { at: [0, 1.04, 0], size: [0.5, 0.02, 0.5], tube: 0.04, colour: BLACK },
    ],
  },
  medal: {
    neck: [
      { ...band(0.66, 0.6, 0.045, "#3d6df2"), pitch: -0.16, joint: "cloth" },
      {
        at: [0, 0.46, -0.56],
        size: [0.15, 0.15, 0.04],
        colour: GOLD,
        glow: 0.5,
        markings: [{ at: [0, 0], size: [0.08, 0.08], colour: "#fff2a8", glow: 1 }],
      },
    ],
  },
  viking: {
    head: [
      dome("#aab6c8"),
      band(1.22, 0.4, 0.05, "#b9793a"),
      { at: [0.44, 1.48, 0], size: [0.075, 0.23, 0.075], taper: 0.8, roll: -0.55, colour: "#fff4d8", paired: true },
    ],
  },
  party: { head: [drum(1.57, 0.13, 0.3, "#ff5fa8", 0.95), band(1.33, 0.26, 0.04, GOLD), ball(0, 1.9, 0.07, GOLD)] },
  halo: { head: [{ ...band(1.66, 0.32, 0.04, "#ffe97a"), pitch: -0.25, glow: 0.9 }] },
  bowTie: {
    neck: [
      {
        at: [0.15, 0.64, -0.52],
        size: [0.085, 0.15, 0.05],
        taper: -0.7,
        boxy: 0.5,
        roll: -1.57,
        colour: "#e8344e",
        joint: "cloth",
        paired: true,
      },
      ball(0, 0.64, 0.06, "#b81f38", -0.57),
    ],
  },
  chef: { head: [drum(1.4, 0.27, 0.15, WHITE), ball(0.19, 1.63, 0.19, WHITE), ball(0, 1.7, 0.21, WHITE, -0.06)] },
  earmuffs: {
    head: [
      ball(0.48, 1.04, 0.17, "#ff8fc4"),
      { at: [0, 1.02, 0.05], size: [0.48, 0.04, 0.42], tube: 0.08, pitch: 1.57, colour: WHITE },
    ],
  },
  wizard: {
    head: [
      drum(1.28, 0.55, 0.03, "#6b45d8"),
      drum(1.66, 0.17, 0.38, "#6b45d8", 0.95),
      band(1.35, 0.34, 0.04, GOLD),
      ball(0, 2.05, 0.06, GOLD),
    ],
  },
  topHat: {
    head: [drum(1.3, 0.45, 0.03, BLACK), drum(1.54, 0.27, 0.24, BLACK, -0.1), band(1.39, 0.28, 0.05, "#e8344e")],
  },
  crown: {
    head: [
      drum(1.37, 0.28, 0.09, GOLD, -0.1),
      ...[0, 0.24].map((x): Part => ({
        at: [x, 1.54, x - 0.22],
        size: [0.05, 0.12, 0.04],
        taper: 0.95,
        boxy: 0.75,
        roll: -x,
        colour: GOLD,
        glow: 0.4,
        paired: x > 0,
      })),
      ball(0, 1.38, 0.05, "#f23a45", -0.27),
    ],
  },
  explorer: { head: [dome("#d9c08a"), drum(1.24, 0.56, 0.03, "#d9c08a"), band(1.31, 0.385, 0.035, "#7a5230")] },
  pirate: {
    head: [
      {
        at: [0, 1.43, -0.1],
        size: [0.46, 0.22, 0.3],
        taper: 0.45,
        boxy: 0.3,
        colour: BLACK,
        markings: [
          { at: [0, 0], size: [0.08, 0.075], colour: WHITE, glow: 1 },
          { at: [0, -0.11], size: [0.15, 0.022], colour: WHITE, glow: 1 },
        ],
      },
    ],
  },
  antennae: {
    head: [
      { at: [0.22, 1.48, 0], size: [0.02, 0.22, 0.02], boxy: 0.7, roll: -0.35, colour: "#7dea5a", paired: true },
      ball(0.3, 1.72, 0.085, "#7dea5a"),
    ],
  },
  ...TROPHIES,
} satisfies Record<string, Outfit>;

export type Prize = keyof typeof WARDROBE;

/** What an item adds to an outfit. A save or a link may name one that does not exist. */
export function outfitOf(item: string): Outfit {
  return Object.hasOwn(WARDROBE, item) ? WARDROBE[item as Prize] : {};
}
