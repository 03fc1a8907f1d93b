import { FACES, POSE, type Face } from "../figures";
import type { Zone } from "../../simulation/zones";
import { FIELD, HOME } from "../camera";
import { DEPTHS } from "../depths";
import { BOSS_CLOUD } from "../level-scene";
import type { Model } from "../model";
import type { World } from "../world";

/** Adds a thing to a world, within a square of 3 units whose lower middle is at (x, y). */
export type Draw = (world: World, x: number, y: number) => void;

/** What one picture shows, and how large it is. */
export interface Composition {
  /** In pixels. */
  width: number;
  height: number;
  /** It is drawn this many times as large each way, and then shrunk, which smooths its edges. */
  oversampling: number;
  /** The zone whose scenery is behind it, or null for a transparent background. */
  zone: Zone | null;
  /** The height on the screen of the world's floor, and the screen units to a world unit. */
  floor: number;
  zoom: number;
  draw: Draw;
}

/** In world units. */
const SQUARE = 3;

export function thingComposition(draw: Draw): Composition {
  // A square screen is as high as the playfield.
  const [floor, zoom] = [-FIELD.height / 2, FIELD.height / SQUARE];
  return { width: 160, height: 160, oversampling: 3, zone: null, floor, zoom, draw };
}

/** The scale leaves room for the tallest hat and for the end of a scarf. */
export function figureComposition(model: Model, face?: Face): Composition {
  return thingComposition(({ figures }, x, y) => {
    const figure = figures.add(model, DEPTHS.players);
    figure.show(x, y + 0.1, 1.34);
    if (!face) return;
    figure.pose[POSE.mood] = FACES[face];
    figure.pose[POSE.wings] = 1.9;
  });
}

/** A zone's scenery, with a figure on a cloud. */
export function landscapeComposition(zone: Zone, model: Model): Composition {
  // Higher up, a zone's landmark is in the picture, but the shore's sea is not.
  const rise = zone === "shore" ? 2.6 : 14;
  const draw: Draw = ({ figures, particles }) => {
    figures.add(model, DEPTHS.props).show(3.05, rise + 4.9, 1.4);
    particles.define(BOSS_CLOUD).show(3.05, rise + 4.9, 1, 1);
  };
  return { width: 540, height: 720, oversampling: 2, zone, floor: HOME - rise, zoom: 1, draw };
}
