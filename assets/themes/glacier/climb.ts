import type { ClimbModels } from "../../../src/games/climb/view/models";
import type { Part } from "../../../src/scene/model";
import { brows, eyes, feather, smallBrows, spring, trampoline, vortex } from "../../parts";

const BROWN = "#7a5a48";

export default {
  /** A skua. */
  monster: [
    {
      at: [0.72, 0.62, 0.1],
      size: [0.16, 0.44, 0.06],
      taper: 0.6,
      roll: -1.3,
      colour: "#54392e",
      joint: "wing",
      pivot: [0.35, 0.55, 0.1],
      paired: true,
    },
    {
      at: [0, 0.5, 0],
      size: [0.5, 0.5, 0.42],
      colour: BROWN,
      markings: [{ at: [0, -0.26], size: [0.3, 0.2], colour: "#d9bfa0" }, ...eyes(0.19, 0.13, 0.125, "#fff3b0")],
    },
    brows(0.08, 0.73, -0.4, "#2e1d18"),
    { at: [0, 0.44, -0.48], size: [0.12, 0.2, 0.1], taper: 0.75, pitch: -2.5, colour: "#ffc233", glow: 0.3 },
    { at: [0.08, 1.04, 0], size: [0.05, 0.14, 0.05], taper: 0.7, roll: -0.4, colour: "#54392e", paired: true },
    { at: [0.17, 0.01, -0.1], size: [0.1, 0.05, 0.12], colour: "#ffc233", paired: true },
  ],
  ufo: [
    { at: [0, 0.72, 0], size: [0.36, 0.34, 0.36], colour: "#8df2a6", glow: 0.45, markings: eyes(0.13, 0.12, 0.085) },
    ...smallBrows(0, 0.93, -0.42),
    { at: [0, 0.3, 0], size: [0.34, 0.12, 0.34], colour: "#fff29a", glow: 0.9 },
    { at: [0, 0.46, 0], size: [0.85, 0.19, 0.6], taper: 0.3, colour: "#a9b4d6" },
    ...[0.22, 0.6].map((x): Part => ({
      at: [x, 0.47, x * x * 0.5 - 0.6],
      size: [0.065, 0.065, 0.065],
      colour: "#ffd23f",
      glow: 1,
      paired: true,
    })),
  ],
  hole: vortex("#07051a", ["#7a3df0", "#ff7ae0"]),
  spring: spring("#dfe7f7", "#2fd88a"),
  trampoline: trampoline("#ff8a2b", "#22306e", "#dfe7f7"),
  jetpack: [
    { at: [0, 0.5, 0.45], size: [0.3, 0.2, 0.1], boxy: 0.6, colour: "#44507f" },
    { at: [0.36, 0.48, 0.35], size: [0.17, 0.33, 0.17], boxy: 0.45, colour: "#e4ebf8", paired: true },
    { at: [0.36, 0.82, 0.35], size: [0.14, 0.17, 0.14], taper: 0.5, colour: "#2fd88a", glow: 0.3, paired: true },
    {
      at: [0.36, 0.12, 0.35],
      size: [0.11, 0.08, 0.11],
      boxy: 0.6,
      taper: 0.4,
      colour: "#ffb02e",
      glow: 0.5,
      paired: true,
    },
  ],
  feather: feather("#ffffff", "#ff7ab8"),
} satisfies ClimbModels;
