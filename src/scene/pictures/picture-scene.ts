import type { Scene } from "@babylonjs/core/scene.pure";
import type { Renderer } from "../renderer";
import { createSurface, type Surface } from "../surface";
import type { Theme } from "../theme";
import { World } from "../world";
import type { Composition } from "./compositions";

/** Every picture shows this second of the animations, at which no figure blinks. */
const MOMENT = 1;

/**
 * A second scene with a `World` of its own, so that taking a picture changes nothing in the game's.
 * It is on the game's engine, where its shaders are linked already: linking them again would freeze the page.
 */
export class PictureScene {
  private readonly surface: Surface;
  private world: World | null = null;

  constructor(private readonly renderer: Renderer) {
    // A virtual scene does not become the one to which Babylon.js adds meshes by default.
    this.surface = createSurface(renderer.engine, { virtual: true });
  }

  /** Lays a picture out in small steps, and gives the scene, ready to be rendered. */
  *arrange(theme: Theme, { width, height, zone, floor, zoom, draw }: Composition): Generator<void, Scene> {
    const { faces } = this.renderer;
    const { scene } = this.surface;
    yield* faces.paint(theme.blocks);
    const world = (this.world ??= new World({ ...this.surface, faces }, theme));
    const { camera, scenery } = world;
    yield;

    world.setTheme(theme);
    world.clear();
    camera.resize(width, height, false);
    camera.fixZone(zone);
    camera.aim(0, floor, zoom);
    camera.cutNext();
    camera.time = MOMENT;
    camera.advance(0, 0);
    if (zone) {
      yield* scenery.prepare(theme.scenery, camera.zones);
      yield scenery.cover(theme.scenery, camera.zones);
    }
    scene.getMeshByName("scenery")!.isVisible = zone !== null;

    yield draw(world, 0, 0);
    yield* world.figures.prepare();
    if (zone) scenery.flush();
    world.flushPlayfield();
    return scene;
  }
}
