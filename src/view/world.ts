import { Camera } from "./camera";
import { Figures } from "./figures";
import { Particles } from "./particles";
import { Scenery } from "./scenery";
import { Slabs } from "./slabs";
import type { Stage } from "./stage";
import type { Theme } from "./theme";

/** The camera and the layers that every game draws with. */
export class World {
  readonly camera: Camera;
  readonly figures: Figures;
  readonly slabs: Slabs;
  readonly particles: Particles;
  private readonly scenery: Scenery;

  constructor(
    stage: Stage,
    readonly theme: Theme,
  ) {
    this.camera = new Camera(stage.view);
    this.camera.setTheme(theme);
    this.figures = new Figures(stage);
    this.slabs = new Slabs(stage, theme.surface);
    this.scenery = new Scenery(stage);
    this.particles = new Particles(stage, this.camera);
  }

  resize(width: number, height: number, stretch: boolean): void {
    this.camera.resize(width, height, stretch);
    this.scenery.cover(this.theme.scenery, this.camera.halfWidth);
  }
}
