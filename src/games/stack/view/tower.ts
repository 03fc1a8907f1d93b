import { BLOCKS } from "../kinds";
import { BLOCK_RULES } from "../rules/kinds";
import type { Stacker } from "../rules/state";
import { BENDING, bendAt, towerBlockAt, type Tower } from "../rules/tower";
import { approach, settle } from "../../../scene/easing";
import type { World } from "../../../scene/world";

/** Seen from far away, a tower is drawn with this many slabs at most. */
const MOST_SLABS = 64;
export const SWAY_TEMPO = 4.2;
/** How far a full lean sways the blocks under the top. The top block stays where the rules put it. */
const SWAY = 0.3;

/** Draws the part of a tower that is in the picture, so a frame costs the same at any height. */
export class TowerView {
  /** The slabs under those that bend seldom change, so their list is cached, with what it was made for. */
  private cached = { slabs: new Float32Array(), tower: [] as Tower, x: 0, height: 0, lowest: 0, highest: 0 };
  /** These follow the rules' shift and lean, which can leap at a landing. */
  private shift: number = 0;
  private lean: number = 0;
  private middle: number = 0;
  /** The height of one block. */
  private height: number = 0;
  private score: number = 0;
  private grownAt: number = 0;

  constructor(private readonly world: World) {}

  /** `dip` is how far the top block has given way, and `glow` how brightly it still shines. */
  draw(
    { tower, score, shift, lean }: Stacker,
    x: number,
    height: number,
    dip: number,
    glow: number,
    seconds: number,
  ): void {
    const { slabs, camera } = this.world;
    const { cached } = this;
    if (score === 0) return;
    this.middle = x;
    this.height = height;
    if (this.score !== score) {
      this.grownAt = score === this.score + 1 ? camera.time : -99;
      this.score = score;
      cached.highest = -1;
    }
    if (this.shift !== shift || this.lean !== lean) {
      this.shift = settle(this.shift, shift, approach(14, seconds));
      this.lean = settle(this.lean, lean, approach(8, seconds));
    }
    this.addSlab(tower, score, 1, shift, dip);
    slabs.glow(glow);
    const bending = this.shift === 0 && this.lean === 0 ? 1 : Math.min(score, BENDING + 2);
    for (let depth = 1; depth < bending; depth++) this.addBent(tower, depth);

    const lowest = Math.max(0, Math.floor(camera.bottom / height) - 1);
    const highest = Math.min(score - bending, Math.ceil(camera.top / height) + 1);
    if (
      cached.tower === tower &&
      cached.lowest === lowest &&
      cached.highest === highest &&
      cached.x === x &&
      cached.height === height
    ) {
      return slabs.addAgain(cached.slabs);
    }
    const first = slabs.count;
    const stride = Math.max(1, Math.ceil((highest - lowest) / MOST_SLABS));
    for (let top = highest; top > lowest; top -= stride) this.addSlab(tower, top, Math.min(stride, top), 0, 0);
    this.cached = { slabs: slabs.copyFrom(first), tower, x, height, lowest, highest };
  }

  private addBent(tower: Tower, depth: number): void {
    const { slabs, camera } = this.world;
    const along = (Math.PI * depth) / (BENDING + 2);
    const sway =
      SWAY * this.lean * (1 + (camera.reducedMotion ? 0 : 0.6 * Math.sin(camera.time * SWAY_TEMPO - 0.5 * depth)));
    this.addSlab(tower, this.score - depth, 1, this.shift * bendAt(depth) - sway * Math.sin(along), 0);
    slabs.tilt(-0.4 * sway * Math.cos(along));
  }

  /** Adds one slab that stands in for `levels` blocks. `top` counts the blocks up to and including the highest. */
  private addSlab(tower: Tower, top: number, levels: number, offset: number, squeeze: number): void {
    const { slabs } = this.world;
    const { middle, height } = this;
    const block = towerBlockAt(tower, top - 1);
    slabs.add(
      middle + offset + block.x,
      (top - levels) * height,
      block.width + squeeze,
      levels * height - squeeze,
      top - 1,
    );
    slabs.bury(this.score - top, this.grownAt, BLOCK_RULES[block.kind].isPair ? 0.7 * block.width : 0);
    if (levels < 3) slabs.setLook(BLOCKS[block.kind].look, 1);
  }
}
