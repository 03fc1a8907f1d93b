import { Color4 } from "@babylonjs/core/Maths/math.color.pure";
import type { GuideEntry } from "../games/definition";
import { FIELD } from "../scene/camera";
import { MODE_NAMES } from "../simulation/setup";
import { element } from "../ui/dom";
import type { App } from "./app";

/** The side of a picture, in world units, and how many fit the playfield. */
const CELL = 3;
const [COLUMNS, ROWS] = [FIELD.width / CELL, FIELD.height / CELL];
const PIXELS = 144;
const BACKGROUND = Color4.FromHexString("#d894bcff");

/** Draws some entries in the game's own scene, and cuts their pictures out of the canvas before it is shown. */
function photograph({ world, renderer }: App, entries: readonly GuideEntry[]): HTMLCanvasElement[] {
  const { camera } = world;
  const source = renderer.engine.getRenderingCanvas()!;
  const placeOf = (i: number): [x: number, y: number] => [
    ((i % COLUMNS) - (COLUMNS - 1) / 2) * CELL,
    Math.floor(i / COLUMNS) * CELL,
  ];
  world.clear();
  camera.aim(FIELD.height / 2, 0, 1);
  camera.cutNext();
  camera.advance(0, 0);
  entries.forEach((entry, i) => entry.draw(world, ...placeOf(i)));
  world.flush();
  const { clearColor } = renderer.scene;
  renderer.scene.clearColor = BACKGROUND;
  renderer.render(["blocks", "characters", "effects"]);
  renderer.scene.clearColor = clearColor;

  const [across, up] = [source.width / (2 * camera.halfWidth), source.height / (2 * camera.halfHeight)];
  return entries.map((_, i) => {
    const [x, y] = placeOf(i);
    const [left, top] = [
      (x - CELL / 2 + camera.halfWidth) * across,
      (camera.halfHeight + FIELD.height / 2 - y - CELL) * up,
    ];
    const picture = element("canvas", { width: PIXELS, height: PIXELS, ariaHidden: "true" });
    picture.getContext("2d")!.drawImage(source, left, top, CELL * across, CELL * up, 0, 0, PIXELS, PIXELS);
    return picture;
  });
}

/** Fills How to play with a picture and a line for each thing of both games, in the theme that is showing. */
export async function illustrateHelp(app: App): Promise<void> {
  for (const mode of MODE_NAMES.toSorted((a) => (a === app.game.rules.name ? -1 : 1))) {
    const list = document.querySelector<HTMLElement>(`[data-page=${mode}] ul`)!;
    const { themeId } = app.picker.loaded;
    if (list.dataset.theme === themeId) continue;
    const entries = await (await app.picker.prepare(mode)).loadGuide();
    // Taking pictures takes the scene apart, which a run would notice.
    if (app.game.screen !== "splash" || app.picker.loaded.themeId !== themeId) return;
    const pictures: HTMLCanvasElement[] = [];
    for (let first = 0; first < entries.length; first += COLUMNS * ROWS)
      pictures.push(...photograph(app, entries.slice(first, first + COLUMNS * ROWS)));
    app.picker.restore();
    app.world.camera.cutNext();
    app.compose(1);
    app.renderer.render();
    list.dataset.theme = themeId;
    list.replaceChildren(
      ...entries.map(({ name, line }, i) =>
        element("li", {}, pictures[i]!, element("p", {}, element("b", {}, name), line)),
      ),
    );
  }
}
