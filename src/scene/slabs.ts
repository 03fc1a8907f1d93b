import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.pure";
import fragment from "../../assets/shaders/slab.frag?raw";
import vertex from "../../assets/shaders/slab.vert?raw";
import { clamp } from "../physics/scalar";
import { FACES, rowOf, ROWS } from "./block-faces";
import { MARKS, type Mark } from "./block-marks";
import { DrawBatch } from "./draw-batch";
import { fan, Geometry } from "./geometry";
import { rgba } from "./paint";
import { FACE } from "./block-textures";
import { attributeLayout } from "./shader-layout";
import type { Surface } from "./surface";

/** A corner of the box. Its x is -1 or 1 and its y is 0 or 1. `inset` is the bevel, which is the same size on any slab. */
const FORMAT = { position: 3, inset: 1, normal: 3 };
/** One slab. The method of `Slabs` that sets a field says what it does. */
const SLAB_LAYOUT = attributeLayout("SLAB_", {
  /** The middle of its base, and its size. */
  place: { x: 1, y: 1, width: 1, height: 1 },
  /** `markRow` is the row of its mark in the faces' texture, or 0 for none. */
  look: { seed: 1, markRow: 1, glow: 1, edge: 1 },
  extra: { left: 1, right: 1, tilt: 1 },
  tint: { tint: 4 },
  pile: { load: 1, loadedAt: 1, overhang: 1, taper: 1 },
});
export const SLAB = SLAB_LAYOUT.at;
const STRIDE = SLAB_LAYOUT.size;
/** Beyond any wall, and below any picture. */
const FAR = { across: 99, below: -999 };
const FIRST_CAPACITY = 144;
const BEVEL = 0.065;
const HALF_DEPTH = 0.5;

export interface SlabLook {
  tint: readonly number[];
  /** The rows of the faces' texture that hold its mark. */
  firstRow: number;
  states: number;
}

/** The colour's opacity is how much of the theme's own it covers. */
export function slabLook(colour: string, mark: Mark): SlabLook {
  return { tint: rgba(colour), firstRow: rowOf(mark), states: MARKS[mark].length || 1 };
}

/** Lines around a slab, from the inside out. */
export type SlabEdge = readonly { colour: readonly number[]; width: number }[];

export function slabEdge(...lines: [colour: string, width: number][]): SlabEdge {
  return lines.map(([colour, width]) => ({ colour: rgba(colour), width }));
}

/** The faces of a box that are ever seen: a bevel on the left edge, the front, the right side and the top. */
function bevelledBox(): Geometry {
  const geometry = new Geometry();
  // The outline from the left round to the back, as [side, inset, z], and the way each stretch of it faces.
  const outline = [
    [-1, 0, BEVEL - HALF_DEPTH],
    [-1, BEVEL, -HALF_DEPTH],
    [1, 0, -HALF_DEPTH],
    [1, 0, HALF_DEPTH],
    [-1, 0, HALF_DEPTH],
  ] as const;
  const facing = [
    [-0.7, 0, -0.7],
    [0, 0, -1],
    [1, 0, 0],
  ] as const;
  const corner = (point: number, y: number, normal: readonly number[]): number[] => {
    const [side, inset, z] = outline[point]!;
    return [side, y, z, inset, ...normal];
  };
  facing.forEach((normal, point) =>
    geometry.add(
      [corner(point, 0, normal), corner(point + 1, 0, normal), corner(point + 1, 1, normal), corner(point, 1, normal)],
      fan(4),
    ),
  );
  geometry.add(
    outline.map((_, point) => corner(point, 1, [0, 1, 0])),
    fan(5),
  );
  return geometry;
}

/** Every block in sight, as instances of one box. They are listed anew on each frame, highest first. */
export class Slabs {
  /** Slabs listed so far in this frame. */
  count: number = 0;
  private data: Float32Array<ArrayBuffer> = new Float32Array(FIRST_CAPACITY * STRIDE);
  private readonly batch: DrawBatch;

  constructor(surface: Surface) {
    this.batch = new DrawBatch(surface, {
      name: "blocks",
      vertex,
      fragment,
      format: FORMAT,
      instanceFormat: SLAB_LAYOUT.format,
      defines: { ...SLAB_LAYOUT.defines, ROWS: `${ROWS}.0`, FACES: `${FACES}.0`, CELLS: `${FACE.width / FACE.cell}.0` },
    });
    this.batch.setGeometry(bevelledBox());
    this.batch.setInstances(this.data);
    // Until the mesh has an instance, Babylon.js would compile a second shader for it, one without instancing.
    this.flush();
  }

  /** `faces` is from block-faces.ts. */
  setFaces(faces: BaseTexture): void {
    this.batch.setTexture(faces);
  }

  private makeRoom(slabs: number): void {
    if ((this.count + slabs) * STRIDE <= this.data.length) return;
    const data = new Float32Array(2 * (this.count + slabs) * STRIDE);
    data.set(this.data);
    this.data = data;
    this.batch.setInstances(data);
  }

  /** `seed` is any whole number: it gives the slab its own face. */
  add(x: number, y: number, width: number, height: number, seed: number): void {
    this.makeRoom(1);
    const { data } = this;
    const at = this.count++ * STRIDE;
    data.fill(0, at, at + STRIDE);
    data[at + SLAB.x] = x;
    data[at + SLAB.y] = y;
    data[at + SLAB.width] = width;
    data[at + SLAB.height] = height;
    data[at + SLAB.seed] = ((seed * 633 + 211) & 1023) / 1024;
    this.clip(-FAR.across, FAR.across);
  }

  /** The offset of the slab that was added last. */
  private get last(): number {
    return (this.count - 1) * STRIDE;
  }

  /** Copies the slabs that were added since `count` was `first`. `addAgain` lists them in a later frame, which is cheaper than working them out again. */
  copyFrom(first: number): Float32Array<ArrayBuffer> {
    return this.data.slice(first * STRIDE, this.count * STRIDE);
  }

  addAgain(slabs: Float32Array): void {
    this.makeRoom(slabs.length / STRIDE);
    this.data.set(slabs, this.count * STRIDE);
    this.count += slabs.length / STRIDE;
  }

  /** Draws lines around the slabs from this count on. Each line is a larger copy of one flat colour, behind them. */
  outlineFrom(first: number, edge: SlabEdge): void {
    const end = this.count;
    for (const { colour, width } of edge) {
      this.makeRoom(end - first);
      this.data.copyWithin(this.count * STRIDE, first * STRIDE, end * STRIDE);
      for (let i = first; i < end; i++) {
        this.count++;
        this.data[this.last + SLAB.edge] = width;
        this.data.set(colour, this.last + SLAB.tint);
      }
    }
  }

  /** Narrows the slabs from this count on to a share of their width, about `middle`, and lowers them. */
  shrinkFrom(first: number, middle: number, share: number, drop: number): void {
    const { data } = this;
    for (let at = first * STRIDE; at < this.count * STRIDE; at += STRIDE) {
      data[at + SLAB.x] = middle + (data[at + SLAB.x]! - middle) * share;
      data[at + SLAB.y]! -= drop;
      data[at + SLAB.width]! *= share;
    }
  }

  /** Lowers the slabs from this count on, and takes away whatever of them is then under the floor. */
  sinkFrom(first: number, depth: number): void {
    const { data } = this;
    for (let at = first * STRIDE; at < this.count * STRIDE; at += STRIDE) {
      const bottom = data[at + SLAB.y]! - depth;
      const top = bottom + data[at + SLAB.height]!;
      data[at + SLAB.y] = top > 0 ? Math.max(0, bottom) : FAR.below;
      if (bottom < 0) data[at + SLAB.height] = Math.max(0, top);
    }
  }

  /** Brightens the slab that was added last. */
  glow(amount: number): void {
    this.data[this.last + SLAB.glow] = amount;
  }

  /** Turns the slab that was added last about the middle of its base. */
  tilt(radians: number): void {
    this.data[this.last + SLAB.tilt] = radians;
  }

  /**
   * Puts a load of `others` slabs on the one that was added last. The latest of them landed at `time`.
   * Under a load a slab darkens, loses `overhang` of its width, and spreads if it is narrow.
   */
  bury(others: number, time: number, overhang: number): void {
    this.data[this.last + SLAB.load] = others;
    this.data[this.last + SLAB.loadedAt] = time;
    this.data[this.last + SLAB.overhang] = overhang;
  }

  /** Narrows the slab that was added last by a share towards its base. It is then a part of one above, and has no cap. */
  taper(share: number): void {
    this.data[this.last + SLAB.taper] = share;
  }

  /** Colours and marks the slab that was added last. `state` is the arrows' heading, or the share of lamps that are lit. */
  setLook(look: SlabLook | null, state: number): void {
    if (!look) return;
    this.data[this.last + SLAB.markRow] =
      look.firstRow + clamp(Math.ceil(state * (look.states - 1)), 0, look.states - 1);
    this.data.set(look.tint, this.last + SLAB.tint);
  }

  /** Cuts off whatever of the slab that was added last is beyond two walls. */
  clip(left: number, right: number): void {
    this.data[this.last + SLAB.left] = left;
    this.data[this.last + SLAB.right] = right;
  }

  /** Uploads this frame's list and starts the next. */
  flush(): void {
    // One empty slab keeps the batch drawn, so the driver has its pipeline ready before the first block.
    if (this.count === 0) this.add(0, FAR.below, 0, 1, 0);
    this.batch.updateInstances(this.count);
    this.count = 0;
  }
}
