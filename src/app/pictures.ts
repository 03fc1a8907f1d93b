import { Color4 } from "@babylonjs/core/Maths/math.color.pure";
import type { GuideEntry } from "../games/definition";
import { FIELD, HOME } from "../scene/camera";
import { DEPTHS } from "../scene/depths";
import { BOSS_CLOUD } from "../scene/level-scene";
import type { Model } from "../scene/model";
import type { Zone } from "../simulation/zones";
import { element } from "../ui/dom";
import type { App } from "./app";

// The menus' pictures are drawn in the game's own scene, and cut out of the canvas before it is shown.

/** The side of a picture, in world units, and how many fit the playfield. */
const CELL = 3;
const [COLUMNS, ROWS] = [FIELD.width / CELL, FIELD.height / CELL];
const PIXELS = 160;
const BACKGROUND = Color4.FromHexString("#d894bcff");
const KEYED_OUT = Color4.FromHexString("#303078ff");

type Draw = GuideEntry["draw"];

/** Takes the scene apart for `take`, and puts it together again. A run under way would notice. */
function borrowScene<Result>(app: App, take: () => Result): Result {
  const { camera } = app.world;
  camera.goal.brightness = 1;
  const result = take();
  app.picker.restore();
  camera.cutNext();
  app.compose(0);
  app.renderer.render();
  return result;
}

/** `area` is in screen units, from the middle of the picture. */
function cutOut(
  { world: { camera }, renderer }: App,
  area: Record<"left" | "top" | "width" | "height", number>,
  width: number,
): HTMLCanvasElement {
  const source = renderer.engine.getRenderingCanvas()!;
  const [across, up] = [source.width / (2 * camera.halfWidth), source.height / (2 * camera.halfHeight)];
  const picture = element("canvas", { width, height: (width * area.height) / area.width, ariaHidden: "true" });
  const [left, top] = [(area.left + camera.halfWidth) * across, (camera.halfHeight - area.top) * up];
  picture
    .getContext("2d", { willReadFrequently: true })!
    .drawImage(source, left, top, area.width * across, area.height * up, 0, 0, picture.width, picture.height);
  return picture;
}

function frame({ world }: App, zone: Zone | null, floor: number): void {
  world.clear();
  world.camera.fixZone(zone);
  world.camera.goal.altitude = 0;
  world.camera.goal.spread = 1;
  world.camera.aim(0, floor, 1);
  world.camera.cutNext();
  // The shutter is open for long enough to undo a pause's dimming.
  world.camera.advance(2, 0);
}

function takePage(app: App, draws: readonly Draw[], background: Color4): HTMLCanvasElement[] {
  const { world, renderer } = app;
  const placeOf = (i: number): [x: number, y: number] => [
    ((i % COLUMNS) - (COLUMNS - 1) / 2) * CELL,
    Math.floor(i / COLUMNS) * CELL,
  ];
  frame(app, null, -FIELD.height / 2);
  draws.forEach((draw, i) => draw(world, ...placeOf(i)));
  world.flush();
  const { clearColor } = renderer.scene;
  renderer.scene.clearColor = background;
  renderer.render(["blocks", "characters", "effects"]);
  renderer.scene.clearColor = clearColor;
  return draws.map((_, i) => {
    const [x, y] = placeOf(i);
    return cutOut(app, { left: x - CELL / 2, top: y + CELL - FIELD.height / 2, width: CELL, height: CELL }, PIXELS);
  });
}

export function picturesOf(app: App, draws: readonly Draw[], background: Color4 = BACKGROUND): HTMLCanvasElement[] {
  return borrowScene(app, () => {
    const pictures: HTMLCanvasElement[] = [];
    for (let first = 0; first < draws.length; first += COLUMNS * ROWS)
      pictures.push(...takePage(app, draws.slice(first, first + COLUMNS * ROWS), background));
    return pictures;
  });
}

/** At a larger scale, the end of a scarf reaches into the next picture. */
export function drawModel(model: Model, scale: number = 1): Draw {
  return ({ figures }, x, y) => figures.add(model, DEPTHS.players).show(x, y + 0.1, scale);
}

/** They are large, so the middle column is left empty. */
export function portraitsOf(app: App, models: readonly Model[]): HTMLCanvasElement[] {
  const draws = models.flatMap((model, i) => [...(i % 2 ? [() => {}] : []), drawModel(model, 1.34)]);
  return picturesOf(app, draws).filter((_, i) => i % COLUMNS !== 1);
}

/** The canvas has no opacity, so a sprite is drawn on a colour that nothing has, which is then taken out. */
export function spritesOf(app: App, draws: readonly Draw[]): string[] {
  return picturesOf(app, draws, KEYED_OUT).map((picture) => {
    const pen = picture.getContext("2d")!;
    const image = pen.getImageData(0, 0, PIXELS, PIXELS);
    const pixels = new Uint32Array(image.data.buffer);
    const [background] = pixels;
    let [left, right, top, bottom] = [PIXELS, 0, PIXELS, 0];
    pixels.forEach((pixel, i) => {
      if (pixel === background) return void (pixels[i] = 0);
      const [x, y] = [i % PIXELS, Math.floor(i / PIXELS)];
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x + 1), Math.min(top, y), y + 1];
    });
    Object.assign(picture, { width: Math.max(1, right - left), height: Math.max(1, bottom - top) });
    pen.putImageData(image, -left, -top);
    return `url(${picture.toDataURL()})`;
  });
}

/** A zone's scenery, with a figure on a cloud. */
export function landscapeOf(app: App, zone: Zone, model: Model): HTMLCanvasElement {
  return borrowScene(app, () => {
    // Higher up, a zone's landmark is in the picture, but the shore's sea is not.
    const rise = zone === "shore" ? 2.6 : 14;
    frame(app, zone, HOME - rise);
    app.world.figures.add(model, DEPTHS.props).show(3.05, rise + 4.9, 1.4);
    app.world.particles.define(BOSS_CLOUD).show(3.05, rise + 4.9, 1, 1);
    app.world.flush();
    app.renderer.render(["scenery", "characters", "effects"]);
    return cutOut(app, { left: -FIELD.width / 2, top: FIELD.height / 2, ...FIELD }, 540);
  });
}
