import type { BlockFace } from "../../../src/scene/block-faces";
import { cap, dot, repeated, type Patch } from "../../../src/scene/block-textures";

const GLINT: Patch[] = [["#ffffffa0", "M-14 12l13-20M-3 12l7-11", 3.5]];
const BUBBLES: Patch[] = [["#ffffff80", dot(-5, 8, 3.5) + dot(4, 0, 2.2) + dot(8, 12, 1.6)]];
const FLAKE: Patch[] = [["#ffffff90", "M0-8V12M-9-3L9 7M-9 7L9-3", 2.4]];
const DRIPS = [12, 20, 13, 16, 11, 29, 14, 19, 12, 13, 24, 12, 17, 11, 15, 27, 13, 18, 11, 22, 14, 12];

function ice(top: string, base: string, planes: number, emblems: Patch[][]): BlockFace {
  return {
    ground: [top, base],
    patches: [
      repeated("#ffffff38", planes, 0, "h46l-30 70h-22"),
      repeated("#0848d030", planes + 1, 70, "l22-30 30 14 20-8 24 24"),
      ...cap("#ffffff", "#1868d848", DRIPS),
    ],
    emblems,
  };
}

export default [
  ice("#84e8ff", "#30a4fc", 3, [GLINT, [], [], BUBBLES]),
  ice("#6cdcff", "#2890f8", 4, [[], GLINT, []]),
  ice("#9cf0ff", "#44b8fc", 2, [FLAKE, [], [], GLINT, []]),
  ice("#78e0ff", "#349cf8", 3, [[], [], GLINT, [], BUBBLES]),
];
