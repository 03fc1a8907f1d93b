import type { Part } from "../../../src/scene/model";
import type { ThemePreview } from "../../../src/scene/theme";

const GOLD = { colour: "#ffcb3d", glow: 0.35 } as const;
const LAPIS = { colour: "#2468e8", glow: 0.2, joint: "cloth" } as const;

/** Half the hood's width at each seam, from the shoulders to the crown. */
const SEAMS = [0.8, 0.84, 0.79, 0.73, 0.66, 0.58, 0.46];

/** The hood is a stack of slices, one to a stripe, set back so that the face stays clear. */
const hood = SEAMS.slice(1).map((top, i): Part => {
  const bottom = SEAMS[i]!;
  return {
    at: [0, 0.8 + 0.11 * i, 0.02],
    size: [(bottom + top) / 2, 0.062, 0.27],
    boxy: 0.8,
    taper: (bottom - top) / (bottom + top),
    sides: 6,
    ...(i % 2 ? LAPIS : GOLD),
  };
});

/** A string of the collar. The more it dips, the lower it hangs on the chest. */
function string(dip: number, look: Pick<Part, "colour" | "glow" | "joint">): Part {
  const size = [0.595, 0.046, 0.565 + 0.12 * dip] as const;
  return { at: [0, 0.7 - 0.12 * dip, 0], size, tube: 0.1, isWorn: true, pitch: -dip, sides: 14, ...look };
}

export default {
  name: "Egypt",
  outfit: {
    head: [
      // A backing gives the slices one smooth edge.
      { at: [0, 1.07, 0.3], size: [0.79, 0.38, 0.02], boxy: 0.55, taper: 0.2, sides: 4, ...GOLD },
      ...hood,
      {
        at: [0, 1.28, -0.01],
        size: [0.41, 0.24, 0.35],
        sides: 12,
        ...LAPIS,
        markings: [
          { at: [0, 0.1], size: [0.05, 0.11], ...GOLD },
          { at: [0.2, 0.09], size: [0.045, 0.11], ...GOLD, paired: true },
        ],
      },
      { at: [0, 1.255, -0.02], size: [0.43, 0.045, 0.39], tube: 0.16, isWorn: true, sides: 12, ...GOLD },
      // The cobra on the brow.
      {
        at: [0, 1.41, -0.41],
        size: [0.065, 0.13, 0.04],
        taper: -0.45,
        sides: 6,
        ...GOLD,
        markings: [{ at: [0, 0.025], size: [0.036, 0.05], colour: "#e8402e", glow: 0.7 }],
      },
    ],
    neck: [string(0.04, GOLD), string(0.15, { ...LAPIS, colour: "#e8402e" }), string(0.26, LAPIS)],
  },
} satisfies ThemePreview;
