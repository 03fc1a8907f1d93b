import { lerp } from "../../physics/scalar";
import type { Geometry } from "../geometry";
import { POINT, POINT_LAYOUT, zoneBits, type Occluder } from "./painter";

// Works out which triangles of the scenery can be seen. That is asked several times a second while the camera rises,
// so each triangle's bounds are measured once, and kept as whole numbers of columns and of steps of height.

const STRIDE = POINT_LAYOUT.size;
const COLUMNS_PER_UNIT = 8;
const STEPS_PER_UNIT = 256;
const FAR = 1_000_000;
/** The floor zooms, but nothing on it stands higher than this on the screen, before the camera has risen. */
const FLOOR_TOP = 3;
/**
 * The numbers that are kept of each triangle. `RUN` is the first of the triangles in a row that have its zones,
 * `OCCLUDERS` is how many were painted before it, and three sinkings follow.
 */
const [LEFT, RIGHT, BOTTOM, TOP, ZONE_BITS, RUN, OCCLUDERS, SINKINGS, BOUNDS_SIZE] = [0, 1, 2, 3, 4, 5, 6, 7, 10];
const TRIANGLES_PER_STEP = 500;

export interface ScreenSize {
  halfWidth: number;
  halfHeight: number;
}

export type Range = readonly [low: number, high: number];

/** What holds for as long as the camera stays between two rises. */
export interface Sight {
  rises: Range;
  /** A bit for each zone that is showing. */
  zones: number;
  /** How far the scenery of a zone that is being left has sunk. */
  exits?: Range;
  /** The rise at which the floor is in its place. */
  floorRise?: number;
}

/** An occluder's least height in each column that it spans. */
interface Ridge {
  first: number;
  heights: Int32Array;
  sinking: number;
  zones: number;
  /** It hides all that is above this height. */
  ceiling: number;
}

/** `exitZones` has a bit for each zone in whose light it sinks out of the picture. */
type Sinking = readonly [rate: number, gain: number, from: number, exitZones: number];

function columnOf(x: number, { halfWidth }: ScreenSize): number {
  return Math.floor((x + halfWidth) * COLUMNS_PER_UNIT);
}

/** An outline's height, or that of its line beyond its ends. */
export function heightAt(outline: Occluder["outline"], x: number): number {
  let i = 1;
  while (i < outline.length - 1 && outline[i]![0] < x) i++;
  const [from, to] = [outline[i - 1]!, outline[i]!];
  return lerp(from[1], to[1], (x - from[0]) / (to[0] - from[0]));
}

/** assets/shaders/scenery.vert does the same to each vertex. */
export function sunkBy(sinking: Sinking, rise: number): number {
  const risen = Math.max(0, rise - sinking[2]);
  return risen * (sinking[0] + sinking[1] * risen);
}

export class Visibility {
  /** Each distinct way in which scenery sinks as the camera rises. The first is the floor's. */
  private readonly sinkings: Sinking[] = [[1, 0, 0, 0]];
  private readonly indexes: Map<number, number> = new Map();
  private readonly ridges: Ridge[] = [];
  /** The zones in which each sinking is used. */
  private readonly sinkingZones: number[] = [-1];
  private readonly bounds: Int32Array;
  private readonly screenTop: number;
  /** For each column of the picture, the height below which it is hidden by the occluders so far. */
  private readonly skyline: Int32Array;
  private readonly leastSunk: number[] = [0];
  private readonly mostSunk: number[] = [0];

  private constructor(
    private readonly geometry: Geometry,
    private readonly size: ScreenSize,
  ) {
    this.bounds = new Int32Array((geometry.indices.length / 3) * BOUNDS_SIZE);
    this.screenTop = Math.ceil(size.halfHeight * STEPS_PER_UNIT);
    this.skyline = new Int32Array(columnOf(size.halfWidth, size) + 1);
  }

  /** Triangles and occluders come in the order of painting. It yields after each piece of work. */
  static *measure(geometry: Geometry, occluders: readonly Occluder[], size: ScreenSize): Generator<void, Visibility> {
    const visibility = new Visibility(geometry, size);
    yield void visibility.ridges.push(...occluders.map((occluder) => visibility.measureRidge(occluder)));
    for (let first = 0; first < geometry.indices.length / 3; first += TRIANGLES_PER_STEP)
      yield visibility.measureTriangles(first, occluders);
    return visibility;
  }

  /**
   * Writes to `visible`, in the order of painting, the triangles that are in the picture, in a zone that is showing and not behind nearer
   * scenery. Gives the number of indices.
   */
  list({ rises, zones, exits = [0, 0], floorRise = 0 }: Sight, visible: Uint16Array | Uint32Array): number {
    const { bounds, ridges, skyline, leastSunk: least, mostSunk: most, screenTop, sinkings } = this;
    const { indices } = this.geometry;
    sinkings[0] = [1, 0, floorRise, 0];
    for (let i = 0; i < sinkings.length; i++) {
      if (!(this.sinkingZones[i]! & zones)) continue;
      const sinking = sinkings[i]!;
      const isExiting = sinking[3] & zones;
      const first = sunkBy(sinking, rises[0]);
      const last = sunkBy(sinking, rises[1]);
      least[i] = Math.floor((Math.min(first, last) + (isExiting ? exits[0] : 0)) * STEPS_PER_UNIT);
      most[i] = Math.ceil((Math.max(first, last) + (isExiting ? exits[1] : 0)) * STEPS_PER_UNIT);
    }
    skyline.fill(-screenTop);
    let count = 0;
    let raised = ridges.length;
    let ceiling = screenTop + 1;
    for (let triangle = indices.length / 3 - 1; triangle >= 0; triangle--) {
      const at = triangle * BOUNDS_SIZE;
      if (!(bounds[at + ZONE_BITS]! & zones)) {
        triangle = bounds[at + RUN]!;
        continue;
      }
      while (raised > bounds[at + OCCLUDERS]!) {
        const ridge = ridges[--raised]!;
        if (!(ridge.zones & zones)) continue;
        this.raise(ridge);
        ceiling = Math.min(ceiling, ridge.ceiling);
      }
      const a = bounds[at + SINKINGS]!,
        b = bounds[at + SINKINGS + 1]!,
        c = bounds[at + SINKINGS + 2]!;
      if (bounds[at + BOTTOM]! - Math.max(most[a]!, most[b]!, most[c]!) >= ceiling) continue;
      const top = bounds[at + TOP]! - Math.min(least[a]!, least[b]!, least[c]!);
      const right = top < -screenTop ? -1 : bounds[at + RIGHT]!;
      let column = bounds[at + LEFT]!;
      while (column <= right && skyline[column]! > top) column++;
      if (column > right) continue;
      for (let corner = 0; corner < 3; corner++) visible[count++] = indices[3 * triangle + corner]!;
    }
    visible.subarray(0, count).reverse();
    return count;
  }

  private raise({ first, heights, sinking }: Ridge): void {
    const { skyline } = this;
    const sunk = this.mostSunk[sinking]!;
    for (let i = 0; i < heights.length; i++) skyline[first + i] = Math.max(skyline[first + i]!, heights[i]! - sunk);
  }

  private indexOf(rate: number, gain: number, from: number, zones: number, exits: boolean): number {
    // It exits in the zones after its last one.
    const exitZones = exits ? -1 << (32 - Math.clz32(zones)) : 0;
    const key = rate + 1e4 * gain + 1e3 * from + 1e6 * exitZones;
    if (!this.indexes.has(key)) this.indexes.set(key, this.sinkings.push([rate, gain, from, exitZones]) - 1);
    const index = this.indexes.get(key)!;
    this.sinkingZones[index] = (this.sinkingZones[index] ?? 0) | zones;
    this.leastSunk[index] = this.mostSunk[index] = 0;
    return index;
  }

  private measureRidge({ outline, motion, hangs }: Occluder): Ridge {
    const { size } = this;
    const { swayX = 0, pinY = 0, rate = 0, gain = 0, from = 0, exits = false } = motion;
    const zones = zoneBits(motion);
    const sinking = this.indexOf(rate, gain, from, zones, exits);
    if (hangs)
      return {
        first: 0,
        heights: new Int32Array(),
        zones,
        sinking,
        ceiling: Math.ceil(pinY * size.halfHeight * STEPS_PER_UNIT),
      };
    const first = Math.max(0, columnOf(outline[0]![0] + swayX, size) + 1);
    const end = Math.min(columnOf(size.halfWidth, size) + 1, columnOf(outline.at(-1)![0] - swayX, size));
    const edge = (column: number, shift: number): number =>
      heightAt(outline, column / COLUMNS_PER_UNIT - size.halfWidth + shift);
    // An outline has one summit, so over a column it is lowest at one of the ends.
    const heights = Int32Array.from({ length: Math.max(0, end - first) }, (_, i) =>
      Math.floor(
        (Math.min(edge(first + i, -swayX), edge(first + i + 1, swayX)) + pinY * size.halfHeight) * STEPS_PER_UNIT,
      ),
    );
    return { first, heights, zones, sinking, ceiling: FAR };
  }

  private measureTriangles(first: number, occluders: readonly Occluder[]): void {
    const { size, bounds } = this;
    const { vertices, indices } = this.geometry;
    let before = 0;
    for (let triangle = first; triangle < Math.min(first + TRIANGLES_PER_STEP, indices.length / 3); triangle++) {
      const out = triangle * BOUNDS_SIZE;
      const start = indices[3 * triangle]! * STRIDE;
      while (before < occluders.length && occluders[before]!.after <= 3 * triangle) before++;
      const isGrounded = vertices[start + POINT.grounded];
      const falls = vertices[start + POINT.fall];
      const spins = vertices[start + POINT.spin];
      const zones = (2 << vertices[start + POINT.lastZone]!) - (1 << vertices[start + POINT.firstZone]!);
      let left = FAR,
        right = -FAR,
        bottom = FAR,
        top = -FAR;
      for (let corner = 0; corner < 3; corner++) {
        const at = indices[3 * triangle + corner]! * STRIDE;
        const radius = spins ? Math.hypot(vertices[at + POINT.across]!, vertices[at + POINT.up]!) : 0;
        const x =
          (spins ? 0 : vertices[at + POINT.across]!) +
          vertices[at + POINT.x]! +
          vertices[at + POINT.pinX]! * size.halfWidth;
        const y =
          (spins ? 0 : vertices[at + POINT.up]!) +
          vertices[at + POINT.y]! +
          vertices[at + POINT.pinY]! * size.halfHeight;
        const across = radius + Math.abs(vertices[at + POINT.swayX]!);
        const up = radius + Math.abs(vertices[at + POINT.swayY]!);
        left = Math.min(left, x - across);
        right = Math.max(right, x + across);
        bottom = Math.min(bottom, y - up);
        top = Math.max(top, y + up);
        // What falls comes round again, so its sinking does not matter.
        const rate = falls ? 0 : vertices[at + POINT.rate]!;
        bounds[out + SINKINGS + corner] = isGrounded
          ? 0
          : this.indexOf(
              rate,
              vertices[at + POINT.gain]!,
              vertices[at + POINT.from]!,
              zones,
              vertices[at + POINT.exits]! > 0,
            );
      }
      if (vertices[start + POINT.wind] || isGrounded) [left, right] = [-size.halfWidth, size.halfWidth];
      if (falls || isGrounded) [bottom, top] = [-FAR, falls ? FAR : FLOOR_TOP];
      bounds[out + LEFT] = Math.max(0, columnOf(left, size));
      bounds[out + RIGHT] = columnOf(Math.min(right, size.halfWidth), size);
      bounds[out + BOTTOM] = Math.floor(bottom * STEPS_PER_UNIT);
      bounds[out + TOP] = Math.ceil(top * STEPS_PER_UNIT);
      bounds[out + ZONE_BITS] = zones;
      bounds[out + RUN] = bounds[out - BOUNDS_SIZE + ZONE_BITS] === zones ? bounds[out - BOUNDS_SIZE + RUN]! : triangle;
      bounds[out + OCCLUDERS] = before;
    }
  }
}
