import { Constants } from "@babylonjs/core/Engines/constants";
import fragment from "../../assets/shaders/figure.frag?raw";
import vertex from "../../assets/shaders/figure.vert?raw";
import type { Geometry } from "./geometry";
import { enumerate, DrawBatch, STRAIGHT_BLENDING } from "./draw-batch";
import { buildPart, JOINTS, PART_LAYOUT, SEEN_FROM_ABOVE, type Model, type Part } from "./model";
import { wantsMultisampling } from "./renderer";
import { uniformLayout } from "./shader-layout";
import type { Surface } from "./surface";

/** The figures in one batch: as many poses as fit the uniforms that every GPU has. */
const SLOTS = 64;
const STRIDE = PART_LAYOUT.size;

const POSE_LAYOUT = uniformLayout("POSE_", (index) => `pose${index}`, {
  /** Where its feet are, in world units. */
  x: 1,
  y: 1,
  /** Radians about the middle of its body, anticlockwise. */
  tilt: 1,
  scale: 1,
  /** The share by which it is taller and thinner. Below 0 it is squashed. */
  stretch: 1,
  /** Radians about the upright axis. */
  yaw: 1,
  /** How far its wings are raised, in radians, and how far its wings and feet flap about that. */
  wings: 1,
  flail: 1,
  /** How wide its eyes are open, where 1 is as usual. */
  eyes: 1,
  /** From 0 for calm to 1 for worry, or else one of `FACES`. */
  mood: 1,
  /** How far a scarf or a tail is blown aside. */
  wind: 1,
  opacity: 1,
});
/** The offset of each number in a figure's `pose`. */
export const POSE = POSE_LAYOUT.at;
/** The moods that replace a character's eyes with the markings of the joint of that name. */
export const FACES = { joy: -1, impact: -2, daze: -3 };
export type Face = keyof typeof FACES;
const POSE_SIZE = POSE_LAYOUT.size;

/** What is added to the height of every figure that is shown: see `World.drawSunk`. */
interface Origin {
  lift: number;
}

/** One copy of a model. It is drawn in each frame in which `show` is called. */
export class Figure {
  shown: boolean = false;
  drawn: boolean = false;

  constructor(
    readonly pose: Float32Array,
    opacity: number,
    private readonly origin: Origin,
  ) {
    pose.fill(0);
    pose[POSE.eyes] = 1;
    pose[POSE.opacity] = opacity;
  }

  show(x: number, y: number, scale: number): void {
    this.shown = true;
    this.pose[POSE.x] = x;
    this.pose[POSE.y] = y + this.origin.lift;
    this.pose[POSE.scale] = scale;
  }
}

/** Markings and outlines fade out over about a pixel, unless multisampling smooths them: under it, blending costs three times as much. */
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
      format: PART_LAYOUT.format,
      blend: "straight",
      solid: true,
      uniforms: { poses: this.poses },
      defines: {
        ...PART_LAYOUT.defines,
        ...POSE_LAYOUT.defines,
        ...enumerate(JOINTS),
        SEEN_FROM_ABOVE: `${SEEN_FROM_ABOVE}`,
      },
    });
  }

  add(model: Model, depth: number, opacity: number, origin: Origin): Figure {
    const slot = this.entries.length;
    const figure = new Figure(this.poses.subarray(slot * POSE_SIZE, (slot + 1) * POSE_SIZE), opacity, origin);
    this.entries.push({ figure, model, depth, triangles: new Uint32Array() });
    this.isBuilt = false;
    return figure;
  }

  /** Only the triangles of the figures that were shown are drawn, so hidden ones cost nothing. */
  flush(): void {
    const { entries } = this;
    let changed = !this.isBuilt;
    if (changed) this.build();
    for (const { figure } of entries) {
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
        for (let at = first * STRIDE; at < (first + part.count) * STRIDE; at += STRIDE) {
          vertices[at + PART_LAYOUT.at.slot] = slot;
          vertices[at + PART_LAYOUT.at.depth] = entry.depth;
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
  readonly origin: Origin = { lift: 0 };
  /** One batch is enough for any endless run. A crowded level gets more. */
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
    return batches.find(({ entries }) => entries.length < SLOTS)!.add(model, depth, opacity, this.origin);
  }

  /** Builds the triangles of the figures that were added, in steps. Otherwise the next `flush` builds them at once. */
  prepare(): Generator<void> {
    return prepareModels(this.batches.flatMap(({ entries }) => entries.map(({ model }) => model)));
  }

  /** Ends a frame. */
  flush(): void {
    for (const batch of this.batches) batch.flush();
  }
}
