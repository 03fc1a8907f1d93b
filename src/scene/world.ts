import { outlined } from "./outlines";
import { finish } from "../simulation/steps";
import type { FaceTextures } from "./block-faces";
import { CameraRig } from "./camera";
import { Figures, prepareModels } from "./figures";
import { mirrored, type Model } from "./model";
import { Particles } from "./particles";
import { Scenery } from "./scenery";
import { Slabs } from "./slabs";
import type { Surface } from "./surface";
import type { Theme } from "./theme";

/** The camera and the batches that every game draws with. */
export class World {
  readonly camera: CameraRig;
  readonly figures: Figures;
  readonly slabs: Slabs;
  readonly particles: Particles;
  readonly scenery: Scenery;
  private readonly faces: FaceTextures;
  private sized: boolean = false;

  constructor(
    surface: Surface & { faces: FaceTextures },
    public theme: Theme,
  ) {
    this.camera = new CameraRig(surface);
    this.figures = new Figures(surface);
    this.faces = surface.faces;
    this.slabs = new Slabs(surface);
    this.scenery = new Scenery(surface, this.camera);
    this.particles = new Particles(surface, this.camera);
    this.setTheme(theme);
  }

  /** The work of a change of theme that can be done ahead, in steps. */
  *prepare(theme: Theme, models: readonly Model[]): Generator<void> {
    const hurdles = Object.values(theme.hurdles);
    yield* prepareModels([
      ...models,
      ...[...hurdles, ...hurdles.map(mirrored)].map((model) => outlined(model, "danger")),
    ]);
    yield* this.faces.paint(theme.blocks);
    yield* this.scenery.prepare(theme.scenery);
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    this.camera.setTheme(theme);
    this.slabs.setFaces(finish(this.faces.paint(theme.blocks)));
    if (this.sized) this.scenery.cover(theme.scenery);
  }

  resize(width: number, height: number, stretch: boolean): void {
    this.sized = true;
    this.camera.resize(width, height, stretch);
    this.scenery.cover(this.theme.scenery);
  }

  /** Takes away every block, figure and effect and resets the camera, for a new view to add its own. */
  clear(): void {
    this.camera.reset();
    this.slabs.count = 0;
    this.figures.clear();
    this.particles.clear();
  }

  /**
   * Sinks the blocks and figures that `draw` shows into the floor, by `depth`. Meanwhile the camera's `bottom`,
   * `standing` and `top` are the heights that will be seen once they have sunk. Effects last longer than a frame, and
   * are moved with their own `setLift`.
   */
  drawSunk(depth: number, draw: () => void): void {
    const { camera, figures, slabs } = this;
    const { bottom, standing, top } = camera;
    const first = slabs.count;
    Object.assign(camera, { bottom: bottom + depth, standing: standing + depth, top: top + depth });
    figures.origin.lift = -depth;
    draw();
    figures.origin.lift = 0;
    Object.assign(camera, { bottom, standing, top });
    if (depth > 0) slabs.sinkFrom(first, depth);
  }

  /** Ends a frame's drawing. */
  flush(): void {
    this.scenery.flush();
    this.flushPlayfield();
  }

  /** Ends the drawing of all but the scenery, for a picture that has none. */
  flushPlayfield(): void {
    this.slabs.flush();
    this.figures.flush();
    this.particles.flush();
  }
}
