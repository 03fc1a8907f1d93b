import type { ClimbModels } from "../../../src/games/climb/view/models";
import type { Part } from "../../../src/scene/model";
import { brows, eyes, feather, spring, trampoline, vortex } from "../../parts";

const DARK = "#35202a";
const WICKER = "#d9964a";
const LEAF = "#4fc84a";
const WHITE = "#fffaf4";

function egg(x: number, y: number, z: number, colour: string): Part {
  return { at: [x, y, z], size: [0.16, 0.22, 0.15], taper: 0.15, roll: -0.7 * x, sides: 7, colour, glow: 0.35 };
}

function hoop(y: number, radius: number, height: number, colour: string): Part {
  return { at: [0, y, 0], size: [radius, height, radius * 0.75], tube: 0.12, sides: 12, colour, glow: 0.15 };
}

/** Petals around the y axis, of which the far ones are tipped into sight. */
function petals(count: number, y: number, reach: number, size: Part["size"], colour: string): Part[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.25)) / count;
    const z = 0.7 * reach * Math.sin(angle);
    return { at: [reach * Math.cos(angle), y + 0.3 * z, z], size, pitch: -0.35, sides: 6, colour, glow: 0.45 };
  });
}

export default {
  /** A cross bee. */
  monster: [
    {
      at: [0.56, 0.92, 0.15],
      size: [0.19, 0.33, 0.04],
      taper: -0.35,
      roll: -0.9,
      sides: 10,
      colour: "#e8f8ff",
      glow: 0.6,
      joint: "wing",
      pivot: [0.3, 0.7, 0.15],
      paired: true,
    },
    {
      at: [0, 0.54, 0],
      size: [0.52, 0.48, 0.42],
      sides: 16,
      colour: "#ffc61a",
      glow: 0.3,
      markings: eyes(0.19, 0.15, 0.125),
    },
    { at: [0, 0.44, 0], size: [0.535, 0.07, 0.44], boxy: 0.7, taper: -0.03, sides: 16, colour: DARK },
    { at: [0, 0.22, 0], size: [0.405, 0.06, 0.335], boxy: 0.7, taper: -0.12, sides: 16, colour: DARK },
    { at: [0, -0.02, 0], size: [0.06, 0.14, 0.06], taper: -0.9, colour: DARK },
    brows(0.08, 0.8, -0.39, DARK),
    { at: [0.17, 1.1, -0.1], size: [0.022, 0.15, 0.022], roll: -0.35, sides: 4, colour: DARK, paired: true },
    { at: [0.23, 1.25, -0.1], size: [0.06, 0.06, 0.06], sides: 6, colour: "#ff6a3d", glow: 0.4, paired: true },
  ],
  /** A basket of eggs on wings. It scowls, so that nobody takes it for a prize. */
  ufo: [
    { at: [0, 0.66, 0.05], size: [0.5, 0.04, 0.5], tube: 0.08, pitch: 1.57, sides: 13, colour: "#a8632c" },
    egg(-0.27, 0.76, 0, "#ff7ab8"),
    egg(0.27, 0.76, 0, "#52b8ff"),
    egg(0, 0.8, -0.1, "#ffe066"),
    {
      at: [0, 0.38, 0],
      size: [0.5, 0.28, 0.38],
      boxy: 0.5,
      taper: -0.16,
      sides: 14,
      colour: WICKER,
      glow: 0.15,
      markings: eyes(0.18, 0.02, 0.105),
    },
    hoop(0.65, 0.6, 0.06, "#a8632c"),
    { ...hoop(0.2, 0.47, 0.035, "#a8632c"), sides: 9 },
    brows(0.07, 0.5, -0.47, DARK),
    {
      at: [0.76, 0.6, 0.05],
      size: [0.14, 0.29, 0.04],
      taper: 0.45,
      roll: -1.15,
      sides: 8,
      colour: WHITE,
      glow: 0.5,
      joint: "wing",
      pivot: [0.5, 0.5, 0.05],
      paired: true,
    },
  ],
  /** A burrow in a whirl of earth and grass. Its owner looks out of the dark. */
  hole: [
    ...vortex("#1c0d10", ["#6cc23e", "#9a5a30"])
      .slice(0, -1)
      .map((arm) => ({ ...arm, sides: 4 })),
    {
      at: [0, 0.5, -0.1],
      size: [0.43, 0.43, 0.05],
      sides: 16,
      colour: "#1c0d10",
      glow: 1,
      markings: eyes(0.13, -0.06, 0.085, "#ffd9e4"),
    },
    {
      at: [0.19, 0.92, -0.22],
      size: [0.1, 0.3, 0.03],
      roll: -0.28,
      sides: 8,
      colour: WHITE,
      glow: 0.5,
      paired: true,
      markings: [{ at: [0, 0], size: [0.05, 0.2], colour: "#ff8fb8", glow: 0.7 }],
    },
  ],
  /** A toadstool on a tendril. */
  spring: [
    ...spring("#b8f060", WHITE)
      .slice(0, -1)
      .map((coil) => ({ ...coil, sides: 9 })),
    {
      at: [0, 0.46, 0],
      size: [0.34, 0.15, 0.3],
      taper: 0.4,
      boxy: 0.2,
      colour: "#3c9cff",
      glow: 0.3,
      markings: [
        { at: [0, 0.03], size: [0.07, 0.05], colour: WHITE, glow: 0.8 },
        { at: [0.21, -0.02], size: [0.055, 0.04], colour: WHITE, glow: 0.8, paired: true },
      ],
    },
  ],
  /** A sunflower. */
  trampoline: [
    ...trampoline(WHITE, "#6a3620", LEAF)
      .slice(0, -1)
      .map((part) => ({ ...part, sides: 7 })),
    ...petals(10, 0.32, 0.56, [0.17, 0.05, 0.16], "#ffcf26"),
  ],
  /** Two carrots, whose leaves are the flames: one would be hidden behind the penguin. */
  jetpack: [
    { at: [0, 0.5, 0.45], size: [0.3, 0.08, 0.08], boxy: 0.6, sides: 8, colour: LEAF, glow: 0.3 },
    {
      at: [0.38, 0.62, 0.35],
      size: [0.15, 0.42, 0.15],
      taper: 0.62,
      sides: 8,
      boxy: 0.25,
      colour: "#ff7f1f",
      glow: 0.35,
      paired: true,
      markings: [
        { at: [0.04, -0.16], size: [0.1, 0.016], colour: "#c9500f" },
        { at: [-0.02, 0.04], size: [0.08, 0.016], colour: "#c9500f" },
      ],
    },
    ...[-1, 0, 1].map((lean): Part => ({
      at: [0.38 + 0.11 * lean, 0.08 + 0.02 * Math.abs(lean), 0.33],
      size: [0.06, 0.17, 0.04],
      roll: 0.6 * lean,
      sides: 5,
      colour: LEAF,
      glow: 0.4,
      paired: true,
    })),
  ],
  /** A chick's. */
  feather: feather("#ffe45c", "#ff9a2e"),
} satisfies ClimbModels;
