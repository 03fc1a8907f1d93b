import { clamp } from "../../physics/scalar";
import { randomFor, type Random } from "../../simulation/random";
import { ZONES, type Zone } from "../../simulation/zones";
import { fan, Geometry, grid, times, TURN, zigzag } from "../geometry";
import { rgba } from "../paint";
import { attributeLayout } from "../shader-layout";

/** A vertex of the scenery. `across` and `up` are its point's own x and y; `Motion` and `Tone` explain the rest. */
export const POINT_LAYOUT = attributeLayout("POINT_", {
  position: { across: 1, up: 1, isSpeck: 1 },
  place: { x: 1, y: 1, pinX: 1, pinY: 1 },
  sink: { rate: 1, gain: 1, from: 1, grounded: 1 },
  sway: { swayX: 1, swayY: 1, tempo: 1, phase: 1 },
  drift: { wind: 1, fall: 1, spin: 1, recedes: 1 },
  colour: { colour: 3 },
  look: { light: 1, haze: 1, glow: 1, twinkle: 1 },
  zones: { firstZone: 1, lastZone: 1, exits: 1 },
});
export const POINT = POINT_LAYOUT.at;

/** The height on the screen at which sea and sky meet, with the camera at the shore. */
export const HORIZON = -0.5;

/** How a point moves. assets/shaders/scenery.vert does the moving. */
export interface Motion {
  /** Its place, which its own x and y are from, and shares of the half screen to add to that. */
  x?: number;
  y?: number;
  pinX?: number;
  pinY?: number;
  /** Once the camera has risen past `from`, it sinks by a share of the rise: `rate`, and `gain` more for each unit. */
  rate?: number;
  gain?: number;
  from?: number;
  /** It belongs to the playfield's floor, and zooms with it. */
  grounded?: boolean;
  swayX?: number;
  swayY?: number;
  tempo?: number;
  phase?: number;
  /** It drifts through the picture again and again. */
  wind?: number;
  fall?: number;
  spin?: number;
  /** The first and the last zone in which it shows. */
  zones?: readonly [Zone, Zone];
  /** After its last zone it sinks out of the picture, and does not fade. */
  exits?: boolean;
}

/** How a point is coloured, besides by its zone's palette. */
interface Tone {
  colour?: string;
  /** From 0 in the shade to 1 in the sun. */
  light?: number;
  /** The share of it that is the sky's colour. */
  haze?: number;
  /** The share by which it ignores the light. */
  glow?: number;
  /** The share by which it fades with each sway. */
  twinkle?: number;
  /** It fades by shrinking. */
  isSpeck?: boolean;
  /** The share of haze that it gains as it sinks. */
  recedes?: number;
}

export type Style = Motion & Tone;
/** A place in screen units, and whatever it has that the rest of its shape has not. */
export type Point = readonly [x: number, y: number, own?: Style];

const colours = new Map<string, number[]>();

/** Writes to a vertex the fields that a style has. A style may be a layer's options, which have other fields too. */
function write(style: Style, vertex: Float32Array): void {
  for (const field in style) {
    const value = style[field as keyof Style];
    if (value === undefined) continue;
    if (field === "colour") {
      const colour = style.colour!;
      if (!colours.has(colour)) colours.set(colour, rgba(colour).slice(0, 3));
      vertex.set(colours.get(colour)!, POINT.colour);
    } else if (field === "zones") {
      vertex[POINT.firstZone] = ZONES.indexOf(style.zones![0]);
      vertex[POINT.lastZone] = ZONES.indexOf(style.zones![1]);
    } else if (field in POINT) vertex[POINT[field as keyof typeof POINT]] = Number(value);
  }
}

const PLAIN_VERTEX = new Float32Array(POINT_LAYOUT.size);
write({ tempo: 1, colour: "#ffffff", light: 1, zones: ["shore", "space"] }, PLAIN_VERTEX);

/** A bit for each zone in which something shows. */
export function zoneBits({ zones: [first, last] = ["shore", "space"] }: Motion): number {
  return (2 << ZONES.indexOf(last)) - (1 << ZONES.indexOf(first));
}

/** Ground is cut into strips of this height, so that the hidden ones can be left out. */
const STRIP_HEIGHT = 0.6;
const GROUND_DEPTH = 12;

/** Everything that was painted before it is hidden below its outline, which runs from left to right. */
export interface Occluder {
  /** How many indices had been painted before it. */
  after: number;
  outline: readonly Point[];
  motion: Motion;
  /** It has no outline, and hides what is above its `pinY` instead. */
  hangs?: boolean;
}

/** Paints flat shapes from back to front. */
export class Painter {
  readonly geometry: Geometry = new Geometry();
  readonly occluders: Occluder[] = [];
  /** Each layer has its own random numbers. */
  seed: number = 0;
  private readonly shared: Float32Array = PLAIN_VERTEX.slice();
  private readonly vertex: Float32Array = PLAIN_VERTEX.slice();

  /** On a wide screen, landmarks stand this many times as far from the middle. */
  readonly spread: number;

  constructor(readonly halfWidth: number) {
    this.spread = clamp(halfWidth / 5.5, 1, 1.8);
  }

  /** A straight line from the first point to any other must stay inside the polygon. */
  polygon(points: readonly Point[], style: Style): void {
    this.add(points, fan(points.length), style);
  }

  sheet(rows: readonly (readonly Point[])[], style: Style): void {
    this.add(rows.flat(), grid(rows.length, rows[0]!.length), style);
  }

  /** Rows right across the screen. */
  band(rows: readonly (readonly [y: number, own: Style])[], style: Style): void {
    this.sheet(
      rows.map(([y, own]) => [-1, 1].map((pinX): Point => [0, y, { ...own, pinX }])),
      style,
    );
  }

  /** Fills all that is below a height. `styleAt` is given the distance below it. */
  ground(top: number, styleAt: (below: number) => Style, style: Style): void {
    const rows = times(
      GROUND_DEPTH / STRIP_HEIGHT + 1,
      (i) => [top + 0.01 - i * STRIP_HEIGHT, styleAt(i * STRIP_HEIGHT)] as const,
    );
    const [lowest, own] = rows.at(-1)!;
    this.occlude(
      [
        [-99, top],
        [99, top],
      ],
      { ...style, ...rows[0]![1] },
    );
    this.band([...rows, [lowest, { ...own, pinY: -1 }]], style);
  }

  /** Says that what comes next, with the layers in front of it, is opaque everywhere below an outline. */
  occlude(outline: Occluder["outline"], motion: Motion): void {
    this.occluders.push({ after: this.geometry.indices.length, outline, motion });
  }

  /** Fills all that is above a share of the half screen. */
  ceiling(pinY: number, style: Style): void {
    this.occluders.push({ after: this.geometry.indices.length, outline: [], motion: { ...style, pinY }, hangs: true });
    const rows = times(
      Math.round(20 * (1 - pinY)) + 1,
      (i) => [0, { pinY: i ? Math.round(20 * pinY + i) / 20 : pinY }] as const,
    );
    this.band(rows, style);
  }

  /** Rings around the style's place, from the inside out. */
  disc(
    sides: number,
    rings: readonly (readonly [radius: number, own?: Style])[],
    style: Style,
    squash: number = 1,
  ): void {
    const points = rings.flatMap(([radius, own]) =>
      times(sides, (i): Point => [
        radius * Math.cos((TURN * i) / sides),
        squash * radius * Math.sin((TURN * i) / sides),
        own,
      ]),
    );
    this.add(points, [...zigzag(sides), ...grid(rings.length, sides, true)], style);
  }

  /** Calls `draw` about every `spacing` across the screen. Each call has its own random numbers, so a wider screen only adds. */
  scatter(spacing: number, margin: number, draw: (x: number, random: Random, index: number) => void): void {
    const reach = Math.ceil((this.halfWidth + margin) / spacing);
    // Every other one goes first, so that neighbours overlap both ways.
    for (const parity of [0, 1]) {
      for (let index = -reach; index < reach; index++) {
        const random = randomFor(this.seed, index);
        if ((index & 1) === parity) draw((index + 0.25 + 0.5 * random()) * spacing, random, index);
      }
    }
  }

  /** Later styles override earlier ones, and a point's own overrides them all. */
  add(points: readonly Point[], triangles: readonly number[], ...styles: Style[]): void {
    const { geometry, shared, vertex } = this;
    shared.set(PLAIN_VERTEX);
    for (const style of styles) write(style, shared);
    geometry.addTriangles(triangles);
    for (let i = 0; i < points.length; i++) {
      const point = points[i]!;
      vertex.set(shared);
      vertex[POINT.across] = point[0];
      vertex[POINT.up] = point[1];
      if (point[2]) write(point[2], vertex);
      geometry.addVertex(vertex);
    }
  }
}
