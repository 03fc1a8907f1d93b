import type { Part } from "../../../src/scene/model";
import type { ThemePreview } from "../../../src/scene/theme";

const FUR = { colour: "#fffaf4", glow: 0.25, sides: 8 };
const RIBBON = { colour: "#ff4f9a", glow: 0.2, joint: "cloth", sides: 7 } as const;

function ear(x: number, y: number, length: number, roll: number): Part {
  return {
    ...FUR,
    at: [x, y, -0.02],
    size: [0.135, length, 0.07],
    taper: -0.12,
    roll,
    markings: [{ at: [0, 0], size: [0.068, length * 0.68], colour: "#ff8fb8", glow: 0.5 }],
  };
}

export default {
  name: "Easter",
  outfit: {
    // The ears lean apart to clear the arrow over the head, and one flops.
    head: [
      ear(-0.3, 1.55, 0.35, 0.34),
      ear(0.28, 1.5, 0.28, -0.32),
      { ...FUR, at: [0.48, 1.68, -0.1], size: [0.105, 0.2, 0.06], taper: 0.2, roll: -2.1 },
    ],
    neck: [
      { ...RIBBON, at: [0, 0.655, 0], size: [0.6, 0.05, 0.54], tube: 0.09, isWorn: true, pitch: -0.08, sides: 20 },
      {
        ...RIBBON,
        at: [0.17, 0.65, -0.56],
        size: [0.105, 0.17, 0.06],
        taper: -0.6,
        boxy: 0.3,
        roll: -1.42,
        paired: true,
      },
      { ...RIBBON, at: [0.1, 0.48, -0.55], size: [0.05, 0.14, 0.025], taper: 0.3, boxy: 0.5, roll: 0.5, paired: true },
      { at: [0, 0.63, -0.62], size: [0.07, 0.07, 0.05], colour: "#ffe066", glow: 0.4 },
    ],
  },
} satisfies ThemePreview;
