import fragment from "../../../assets/shaders/colour.frag?raw";
import vertex from "../../../assets/shaders/scenery.vert?raw";
import { finish } from "../../simulation/steps";
import { CameraRig } from "../camera";
import { DrawBatch } from "../draw-batch";
import type { Renderer } from "../renderer";
import { cutouts } from "./cutouts";
import { Painter, SCENERY_FORMAT } from "./painter";
import { ridge } from "./ridges";
import { floes, floor, water } from "./shore";
import { aurora, limb, orb, sky, stars, weather } from "./sky";
import { Visibility, type ScreenSize } from "./visibility";

/** The kinds of layer that a theme can list. */
const PAINTERS = { sky, stars, orb, aurora, limb, ridge, cutouts, water, floes, floor, weather };

type Painters = typeof PAINTERS;
export type SceneryLayer = {
  [Kind in keyof Painters]: { kind: Kind; seed?: number } & (Parameters<Painters[Kind]> extends [Painter, infer Options]
    ? Options
    : unknown);
}[keyof Painters];

/** Beyond this the scenery ends. It covers a 48:9 screen. */
const WIDEST = 32;

/** What can be seen is worked out anew each time the rise has changed by this much. */
const RISE_STEP = 0.4;

/** A theme's scenery as triangles, for a screen of one size. */
export interface PaintedScenery extends ScreenSize {
  layers: readonly SceneryLayer[];
  painter: Painter;
  visibility: Visibility;
}

/** It yields after each piece of work, so that a caller can spread them over frames. */
export function* paintScenery(
  layers: readonly SceneryLayer[],
  { halfWidth, halfHeight }: ScreenSize,
  last?: PaintedScenery,
): Generator<void, PaintedScenery> {
  const size = { halfWidth, halfHeight };
  // In steps, so that dragging a window's edge seldom paints anew.
  const reach = Math.min(WIDEST, 2.5 * Math.ceil(halfWidth / 2.5));
  const isPainted = last?.layers === layers && last.painter.halfWidth === reach;
  const painter = isPainted ? last.painter : new Painter(reach);
  for (const [index, layer] of isPainted ? [] : layers.entries()) {
    painter.seed = layer.seed ?? index;
    yield (PAINTERS[layer.kind] as (painter: Painter, layer: SceneryLayer) => void)(painter, layer);
  }
  return { ...size, layers, painter, visibility: new Visibility(painter.geometry, painter.occluders, size) };
}

/**
 * Everything behind the playfield, less what cannot be seen. It is drawn first, from back to front, with no blending
 * and no depth test: each of those costs a weak GPU more than the little that is painted over.
 */
export class Scenery {
  private readonly batch: DrawBatch;
  private painted?: PaintedScenery;
  private prepared?: PaintedScenery;
  /** What the listed triangles are for. */
  private shown = { step: -1, zones: 0 };

  constructor(
    renderer: Renderer,
    private readonly camera: CameraRig,
  ) {
    this.batch = new DrawBatch(renderer, {
      name: "scenery",
      vertex,
      fragment,
      format: SCENERY_FORMAT,
      isBackdrop: true,
    });
  }

  /** Paints another theme's ahead, so that `cover` has little left to do. */
  *prepare(layers: readonly SceneryLayer[]): Generator<void> {
    this.prepared = yield* paintScenery(layers, this.camera, this.painted);
  }

  /** Shows these layers, as wide as the camera sees. */
  cover(layers: readonly SceneryLayer[]): void {
    const { camera, painted: last } = this;
    const fits = (scenery?: PaintedScenery): boolean =>
      scenery?.layers === layers && scenery.halfWidth === camera.halfWidth && scenery.halfHeight === camera.halfHeight;
    const { painter } = (this.painted = [last, this.prepared].find(fits) ?? finish(paintScenery(layers, camera, last)));
    this.prepared = undefined;
    this.shown.step = -1;
    if (painter !== last?.painter) this.batch.setGeometry(painter.geometry);
  }

  /** Ends a frame. */
  flush(): void {
    const { camera, shown, batch } = this;
    const { zones } = camera;
    const step = Math.floor(camera.rise / RISE_STEP);
    if (step === shown.step && zones === shown.zones) return;
    Object.assign(shown, { step, zones });
    const sight = { rises: [step * RISE_STEP, (step + 1) * RISE_STEP] as const, zones, floorRise: camera.floorRise };
    batch.updateIndices(this.painted!.visibility.list(sight, batch.indices));
  }
}
