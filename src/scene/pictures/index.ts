import type { Face } from "../figures";
import type { Zone } from "../../simulation/zones";
import type { Model } from "../model";
import type { Renderer } from "../renderer";
import { inSlices, nextTask } from "../../activity/slices";
import type { Theme } from "../theme";
import { Capture } from "./capture";
import { figureComposition, landscapeComposition, thingComposition, type Composition, type Draw } from "./compositions";
import { PictureScene } from "./picture-scene";
import { contentOf, encode, shrink } from "./pixels";

/** How often a picture is begun, if the WebGL context is lost each time. */
const ATTEMPTS = 3;

interface Options {
  /** Crops the picture to what shows in it. */
  trim?: boolean;
}

/**
 * Draws the menus' pictures, one at a time and in the order of asking. Each call gives the object URL of a new PNG
 * image, which is the caller's to keep or revoke. It rejects if the WebGL context is lost and stays lost.
 */
export interface Pictures {
  /** Whatever `draw` adds, in a square of 3 units, on a transparent background. */
  thing(theme: Theme, draw: Draw, options?: Options): Promise<string>;
  /** A character that fills the square. */
  figure(theme: Theme, model: Model, options?: Options & { face?: Face }): Promise<string>;
  /** A zone's scenery, in the shape of the playfield, with a figure on a cloud. */
  landscape(theme: Theme, zone: Zone, model: Model): Promise<string>;
}

/** One is enough for a page. It keeps a scene for as long as the renderer lives. */
export function createPictures(renderer: Renderer): Pictures {
  const capture = new Capture(renderer);
  const pictureScene = new PictureScene(renderer);
  let queue: Promise<unknown> = Promise.resolve();

  async function draw(theme: Theme, composition: Composition, { trim }: Options): Promise<string> {
    const { width, height, oversampling } = composition;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      await nextTask();
      await capture.whenUsable();
      const scene = await inSlices(pictureScene.arrange(theme, composition));
      await nextTask();
      const drawn = await capture.pixelsOf(scene!, width * oversampling, height * oversampling);
      if (!drawn) continue;
      const image = (await inSlices(shrink(drawn, oversampling)))!;
      return URL.createObjectURL(await encode(image, trim ? contentOf(image) : undefined));
    }
    throw new Error("The WebGL context was lost again and again, so a picture is missing.");
  }

  function enqueue(theme: Theme, composition: Composition, options: Options = {}): Promise<string> {
    const picture = queue.then(() => draw(theme, composition, options));
    // The caller hears of a failure, and the next picture is drawn all the same.
    queue = picture.catch(() => {});
    return picture;
  }

  return {
    thing: (theme, drawThing, options) => enqueue(theme, thingComposition(drawThing), options),
    figure: (theme, model, options) => enqueue(theme, figureComposition(model, options?.face), options),
    landscape: (theme, zone, model) => enqueue(theme, landscapeComposition(zone, model)),
  };
}
