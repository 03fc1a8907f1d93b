import type { Stacker } from "../../modes/stack/state";
import { blockAt } from "../../modes/stack/tower";
import type { World } from "../world";
import { BLOCK_LOOKS } from "./looks";

/** Seen from far away, a tower is drawn with this many slabs at most. */
const MOST_SLABS = 64;

export interface TowerPose {
  x: number;
  blockHeight: number;
  /** From 0 to 1: how far the whole tower has sunk into the floor. */
  sunk: number;
  /** How far its top block has given way, and how brightly that still shines. */
  dip: number;
  glow: number;
}

/** Draws the part of a tower that is in the picture, so a frame costs the same at any height. */
export function drawTower(
  { slabs, camera }: World,
  { tower, score }: Stacker,
  { x, blockHeight, sunk, dip, glow }: TowerPose,
): void {
  const height = blockHeight * (1 - sunk);
  const lowest = Math.max(0, Math.floor(camera.bottom / height) - 1);
  const highest = Math.min(score, Math.ceil(camera.top / height) + 1);
  const stride = Math.max(1, Math.ceil((highest - lowest) / MOST_SLABS));
  const thin = 1 - sunk * sunk;
  for (let top = highest; top > lowest; top -= stride) {
    const levels = Math.min(stride, top);
    const block = blockAt(tower, top - 1);
    const squeeze = top === score ? dip : 0;
    slabs.add(x + block.x, (top - levels) * height, (block.width + squeeze) * thin, levels * height - squeeze, top - 1);
    if (top === score) slabs.glow(glow);
    if (block.kind !== "plain" && stride < 3) slabs.dress(BLOCK_LOOKS[block.kind].slab, 1);
  }
}
