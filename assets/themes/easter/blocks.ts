import type { BlockFace } from "../../../src/scene/block-faces";
import { times, TURN } from "../../../src/scene/geometry";
import { band, cap, dot, repeated, type Patch } from "../../../src/scene/block-textures";

const CREAM = "#fff6ec";
const DRIPS = [12, 22, 11, 17, 12, 26, 12, 19, 11, 15, 12, 24, 11, 20, 13, 16, 11, 25, 12, 18];

const DAISY: Patch[] = [
  [CREAM, times(5, (i) => dot(7 * Math.sin((TURN * i) / 5), 3 - 7 * Math.cos((TURN * i) / 5), 5)).join("")],
  ["#ffc838", dot(0, 3, 4)],
];
const SPRINKLES: Patch[] = [
  [CREAM, "M-15-3l5 4M9 13l6-2", 4],
  ["#ffe060", "M4-2l5-5", 4],
  ["#70e0f0", "M-8 14l3-5", 4],
];

function egg(colour: string): Patch[] {
  return [
    [colour, "M0 17c-17 0-10-27 0-27s17 27 0 27"],
    [CREAM, "M-8 5l4-3 4 3 4-3 4 3", 2.6],
  ];
}

function cake(ground: BlockFace["ground"], filling: Patch[], emblems: Patch[][]): BlockFace {
  return { ground, patches: [...filling, ...cap(CREAM, "#a0205830", DRIPS)], emblems };
}

// No cake is brown or violet, as platforms of other kinds are.
export default [
  cake(["#ffa0c8", "#fc70ac"], [], [SPRINKLES]),
  cake(["#ff88b0", "#f85898"], [band("#ffd0c0", 41, 7), repeated("#ffd0c0", 20, 47, "q10 9 20 0")], []),
  cake(["#ffb0d0", "#fc88b8"], [], [DAISY, []]),
  cake(["#90dcff", "#58b4fc"], [], [egg("#fc70ac"), egg("#ffc838")]),
];
