import fragment from "../../../assets/shaders/colour.frag?raw";
import vertex from "../../../assets/shaders/scenery.vert?raw";
import { finish } from "../../simulation/steps";
import { CameraRig } from "../camera";
import { DrawBatch } from "../draw-batch";
import type { Surface } from "../surface";
import { cutouts } from "./cutouts";
import { limb } from "./limb";
import { Painter, POINT_LAYOUT, zoneBits, type Motion } from "./painter";
import { ridge } from "./ridges";
import { floes, floor, water } from "./shore";
import { aurora, orb, overcast, sky, stars, weather } from "./sky";
import { Visibility, type Range, type ScreenSize } from "./visibility";

/** The kinds of layer that a theme can list. */
const PAINTERS = { sky, stars, orb, aurora, overcast, limb, ridge, cutouts, water, floes, floor, weather };

type Painters = typeof PAINTERS;
export type SceneryLayer = {
  [Kind in keyof Painters]: { kind: Kind; seed?: number } & (Parameters<Painters[Kind]> extends [Painter, infer Options]
    ? Options
    : unknown);
}[keyof Painters];

/** The scenery ends this many screen units from the middle, which covers a 48:9 screen. */
const WIDEST = 32;

/** A list of visible triangles holds while the rise stays within this margin. It is narrow at the shore, where things sink fast. */
const MARGIN = { least: 0.2, most: 1.2, gain: 0.015 };
const ALL_ZONES = -1;

/** A theme's scenery as triangles, for a screen of one size. */
export interface PaintedScenery extends ScreenSize {
  layers: readonly SceneryLayer[];
  /** A bit for each zone whose layers it has. */
  zones: number;
  painter: Painter;
  visibility: Visibility;
}

/** It yields after each piece of work, so that a caller can spread them over frames. */
export function* paintScenery(
  layers: readonly SceneryLayer[],
  { halfWidth, halfHeight }: ScreenSize,
  zones: number = ALL_ZONES,
  last?: PaintedScenery,
): Generator<void, PaintedScenery> {
  const size = { halfWidth, halfHeight };
  // The width is rounded up, so that dragging a window's edge seldom paints anew.
  const reach = Math.min(WIDEST, 2.5 * Math.ceil(halfWidth / 2.5));
  const isPainted = last?.layers === layers && last.zones === zones && last.painter.halfWidth === reach;
  const painter = isPainted ? last.painter : new Painter(reach);
  for (const [index, layer] of isPainted ? [] : layers.entries()) {
    if (!(zoneBits(layer as Motion) & zones)) continue;
    painter.seed = layer.seed ?? index;
    yield (PAINTERS[layer.kind] as (painter: Painter, layer: SceneryLayer) => void)(painter, layer);
  }
  const visibility = yield* Visibility.measure(painter.geometry, painter.occluders, size);
  return { ...size, layers, zones, painter, visibility };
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
  private shown = { zones: 0, rises: [0, 0] as Range, exits: [0, 0] as Range, floorRise: 0 };

  constructor(
    surface: Surface,
    private readonly camera: CameraRig,
  ) {
    this.batch = new DrawBatch(surface, {
      name: "scenery",
      vertex,
      fragment,
      format: POINT_LAYOUT.format,
      defines: POINT_LAYOUT.defines,
    });
  }

  /** Paints a theme's zones ahead, all of them unless told, so that `cover` has little left to do. */
  *prepare(layers: readonly SceneryLayer[], zones: number = ALL_ZONES): Generator<void> {
    this.prepared = yield* paintScenery(layers, this.camera, zones, this.painted);
  }

  /** Adds, in steps, the zones that the first picture did not wait for. */
  *complete(): Generator<void> {
    const { layers } = this.painted!;
    const whole = yield* paintScenery(layers, this.camera, ALL_ZONES, this.painted);
    if (this.painted!.layers !== layers) return;
    this.prepared = whole;
    this.cover(layers, ALL_ZONES);
  }

  /** Shows these layers, as wide as the camera sees. The first picture waits only for the zone that it shows. */
  cover(layers: readonly SceneryLayer[], zones: number = this.painted?.zones ?? this.camera.zones): void {
    const { camera, painted: last } = this;
    const fits = (scenery?: PaintedScenery): boolean =>
      scenery?.layers === layers &&
      !(zones & ~scenery.zones) &&
      scenery.halfWidth === camera.halfWidth &&
      scenery.halfHeight === camera.halfHeight;
    this.painted = [this.prepared, last].find(fits) ?? finish(paintScenery(layers, camera, zones, last));
    this.prepared = undefined;
    this.shown.zones = 0;
    if (this.painted.painter !== last?.painter) this.batch.setGeometry(this.painted.painter.geometry);
  }

  /** Ends a frame. */
  flush(): void {
    const { shown, batch } = this;
    const { zones, rise, exit, floorRise } = this.camera;
    if (zones === shown.zones && floorRise === shown.floorRise && isIn(shown.rises, rise) && isIn(shown.exits, exit))
      return;
    if (zones & ~this.painted!.zones) this.cover(this.painted!.layers, ALL_ZONES);
    const margin = Math.min(MARGIN.most, MARGIN.least + MARGIN.gain * Math.abs(rise - floorRise));
    this.shown = { zones, floorRise, rises: [rise - margin, rise + margin], exits: [exit - 0.3, exit + 0.9] };
    batch.updateIndices(this.painted!.visibility.list(this.shown, batch.indices));
  }
}

function isIn(range: Range, value: number): boolean {
  return value >= range[0] && value <= range[1];
}
