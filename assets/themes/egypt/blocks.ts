import type { BlockFace } from "../../../src/scene/block-faces";
import { band, dot, repeated, type Patch } from "../../../src/scene/block-textures";

const LAPIS = "#2458c0";
const TURQUOISE = "#18a8b0";
const GOLD = "#ffc838";
const CARNELIAN = "#e0502c";
const CUT = "#a85828";

const ANKH: Patch[] = [[CUT, "M0-2c-10-8-5-14 0-14s10 6 0 14V15M-9 0H9", 3.6]];
const EYE: Patch[] = [
  ["#fff8e8", "M-14-3q14-13 28 0q-14 10-28 0"],
  [LAPIS, "M-14-3q14-13 28 0q-14 10-28 0M-3 3v9M1 3q5 12 13 7", 2.8],
  [LAPIS, dot(0, -4, 4.4)],
];
const WATER: Patch[] = [
  [TURQUOISE, "M-13-4l4.3-5 4.3 5 4.4-5 4.3 5 4.4-5 4.3 5M-13 7l4.3-5 4.3 5 4.4-5 4.3 5 4.4-5 4.3 5", 3],
];
const FALCON: Patch[] = [
  [CUT, "M12-9q-2-7-8-6t-6 8L-15 12l15-5q9-4 7-15"],
  [CUT, "M1 6v8h6", 2.4],
];
const LOTUS: Patch[] = [
  [TURQUOISE, "M0 12q-14-2-16-18q12 2 16 18q4-16 16-18q-2 16-16 18"],
  [CARNELIAN, "M0 12q-11-14 0-26q11 12 0 26"],
];
const SCARAB: Patch[] = [
  [TURQUOISE, "M-5-3q-9-2-13-8q-1 14 13 18M5-3q9-2 13-8q1 14-13 18"],
  [LAPIS, "M0 14c-11-2-8-20 0-20s11 18 0 20"],
  [CARNELIAN, dot(0, -11, 4)],
];

/** Paler than the dunes, and than the golden block. The frieze sets it off from a pale sky. */
function stone(ground: BlockFace["ground"], frieze: Patch[], emblems: Patch[][]): BlockFace {
  return { ground, patches: [band("#fff8e8", 0, 8), band("#a8582830", 8, 3), ...frieze], emblems };
}

const JOINTS = [
  repeated("#a8582858", 4, 39, "h100m-75 0v30m50-30v-29", 2),
  repeated("#a8582818", 2, 39, "m25 0h100v31h-100"),
];

export default [
  stone(["#fff0b8", "#fcdc90"], [band(LAPIS, 8, 13), repeated(GOLD, 24, 21, "l6-9 6 9")], [EYE, ANKH, FALCON, WATER]),
  stone(["#ffecb0", "#fcd888"], [...JOINTS, band(LAPIS, 8, 9)], []),
  stone(
    ["#fff0b8", "#fcd888"],
    [band(TURQUOISE, 8, 11), repeated("#fff4d8", 16, 8, "h4v11h-4"), band(CARNELIAN, 19, 3)],
    [SCARAB, ANKH, LOTUS, FALCON],
  ),
  stone(["#fff0b8", "#fcdc8c"], [band(CARNELIAN, 8, 9)], [ANKH, WATER, FALCON, LOTUS]),
];
