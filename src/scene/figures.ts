import { Constants } from "@babylonjs/core/Engines/constants";
import fragment from "../../assets/shaders/figure.frag?raw";
import vertex from "../../assets/shaders/figure.vert?raw";
import { strideOf, type Geometry } from "./geometry";
import { enumerate, DrawBatch, STRAIGHT_BLENDING } from "./draw-batch";
import { buildPart, FIGURE_FORMAT, JOINTS, SLOT_OFFSET, type Model, type Part } from "./model";
import { wantsMultisampling } from "./renderer";
import type { Surface } from "./surface";

/** As many as the uniforms that every GPU has can pose. */
const SLOTS = 64;
const STRIDE = strideOf(FIGURE_FORMAT);

/** Where each number of a pose is. assets/shaders/figure.vert says what they do. */
export const POSE = {
  x: 0,
  y: 1,
  tilt: 2,
  scale: 3,
  stretch: 4,
  yaw: 5,
  wings: 6,
  flail: 7,
  eyes: 8,
  worry: 9,
  wind: 10,
  opacity: 11,
} as const;
const POSE_SIZE = 12;

/** One copy of a model. It is drawn in each frame in which `show` is called. */
export class Figure {
  shown: boolean = false;
  drawn: boolean = false;

  constructor(
    readonly pose: Float32Array,
    opacity: number,
  ) {
    pose.fill(0);
    pose[POSE.eyes] = 1;
    pose[POSE.opacity] = opacity;
  }

  show(x: number, y: number, scale: number): void {
    this.shown = true;
    this.pose[POSE.x] = x;
    this.pose[POSE.y] = y;
    this.pose[POSE.scale] = scale;
  }
}

/** Markings fade out over about a pixel, unless multisampling smooths them: under it, blending costs three times as much. */
function feather(): number {
  return wantsMultisampling() ? 0 : 0.014;
}

const built = new WeakMap<Part, Geometry>();

function geometryOf(part: Part): Geometry {
  if (!built.has(part)) built.set(part, buildPart(part, feather()));
  return built.get(part)!;
}

/** Builds the triangles of some models ahead, one part in each step. */
export function* prepareModels(models: readonly Model[]): Generator<void> {
  for (const part of models.flat()) yield void geometryOf(part);
}

/** Up to `SLOTS` figures in one mesh. */
class FigureBatch {
  readonly entries: { figure: Figure; model: Model; depth: number; triangles: Uint32Array }[] = [];
  isBuilt: boolean = false;
  private readonly poses: Float32Array = new Float32Array(SLOTS * POSE_SIZE);
  private readonly batch: DrawBatch;

  constructor(surface: Surface) {
    this.batch = new DrawBatch(surface, {
      name: "characters",
      vertex,
      fragment,
      format: FIGURE_FORMAT,
      blend: "straight",
      solid: true,
      uniforms: { poses: this.poses },
      defines: { SLOTS, ...enumerate(JOINTS) },
    });
  }

  add(model: Model, depth: number, opacity: number): Figure {
    const slot = this.entries.length;
    const figure = new Figure(this.poses.subarray(slot * POSE_SIZE, (slot + 1) * POSE_SIZE), opacity);
    this.entries.push({ figure, model, depth, triangles: new Uint32Array() });
    this.isBuilt = false;
    return figure;
  }

  /** Only the triangles of the figures that were shown are drawn, so hidden ones cost nothing. */
  flush(): void {
    const { entries } = this;
    let changed = !this.isBuilt;
    if (changed) this.build();
    for (let i = 0; i < entries.length; i++) {
      const { figure } = entries[i]!;
      changed ||= figure.shown !== figure.drawn;
      figure.drawn = figure.shown;
      figure.shown = false;
    }
    if (!changed) return;
    let count = 0;
    // Farthest first, because they are blended.
    for (const { figure, triangles } of entries.toSorted((a, b) => b.depth - a.depth)) {
      if (!figure.drawn) continue;
      this.batch.indices.set(triangles, count);
      count += triangles.length;
    }
    this.batch.updateIndices(count);
    this.isBuilt = true;
  }

  private build(): void {
    const all = this.entries.flatMap(({ model }) => model.map(geometryOf));
    const vertices = new Float32Array(all.reduce((sum, part) => sum + part.vertices.length, 0));
    let first = 0;
    this.entries.forEach((entry, slot) => {
      const triangles: number[] = [];
      for (const part of entry.model.map(geometryOf)) {
        vertices.set(part.vertices, first * STRIDE);
        for (let at = first * STRIDE + SLOT_OFFSET; at < (first + part.count) * STRIDE; at += STRIDE) {
          vertices[at] = slot;
          vertices[at + 1] = entry.depth;
        }
        for (const index of part.indices) triangles.push(first + index);
        first += part.count;
      }
      entry.triangles = new Uint32Array(triangles);
    });
    this.batch.setData(vertices, new Uint32Array(all.reduce((sum, part) => sum + part.indices.length, 0)));
    const isBlended = feather() > 0 || this.entries.some(({ figure }) => figure.pose[POSE.opacity]! < 1);
    this.batch.mesh.material!.alphaMode = isBlended ? STRAIGHT_BLENDING : Constants.ALPHA_DISABLE;
  }
}

/** Every jointed model. Script writes a dozen numbers for each; the vertex shader does the rest. */
export class Figures {
  /** One is enough for any endless run. A crowded level gets more. */
  private readonly batches: FigureBatch[] = [];

  constructor(private readonly surface: Surface) {}

  clear(): void {
    for (const batch of this.batches) {
      batch.entries.length = 0;
      batch.isBuilt = false;
    }
  }

  /** `depth` is one of `DEPTHS`. Adding a figure builds its mesh again, so a view adds what it expects ahead. */
  add(model: Model, depth: number, opacity: number = 1): Figure {
    const { batches } = this;
    if (batches.every(({ entries }) => entries.length === SLOTS)) batches.push(new FigureBatch(this.surface));
    return batches.find(({ entries }) => entries.length < SLOTS)!.add(model, depth, opacity);
  }

  /** Builds the triangles of the figures that were added, in steps. Otherwise the next `flush` builds them at once. */
  prepare(): Generator<void> {
    return prepareModels(this.batches.flatMap(({ entries }) => entries.map(({ model }) => model)));
  }

  /** Ends a frame. */
  flush(): void {
    for (let i = 0; i < this.batches.length; i++) this.batches[i]!.flush();
  }
}
