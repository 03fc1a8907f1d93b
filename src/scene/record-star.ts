import type { CameraRig } from "./camera";
import { approach, settle } from "./easing";
import { RECORD_LINE, RECORD_STAR, STARBURST } from "./effects";
import type { Particle, ParticleEffect, Particles } from "./particles";

/** A record as the star shows it. At a height of 0 there is no star. */
export interface RecordMark {
  height: number;
  label: string;
}

export const NO_RECORD: RecordMark = { height: 0, label: "" };

/** The star on the right margin, at the record's height. While that is out of sight it waits at the top. In a level it is a flag, at the finish. */
export class RecordStar {
  /** Where it is drawn, and its size from 0 to 1. */
  x: number = 0;
  y: number = 0;
  size: number = 0;
  private readonly star: ParticleEffect;
  private readonly line: ParticleEffect;
  private readonly sparks: ParticleEffect;

  constructor(
    particles: Particles,
    private readonly camera: CameraRig,
    private readonly flag?: readonly Particle[],
  ) {
    this.line = particles.define(RECORD_LINE);
    this.star = particles.define(flag ?? RECORD_STAR);
    this.sparks = particles.define(STARBURST);
  }

  burst(): void {
    this.sparks.play(this.x, this.y);
    this.size = 0;
  }

  /** `height` is null when there is no star to show. `highest` is the highest place for it, in CSS pixels. */
  draw(height: number | null, x: number, highest: number, seconds: number): void {
    if (height === null && this.size === 0) {
      this.star.hide();
      this.line.hide();
      return;
    }
    const limit = this.camera.worldY(highest);
    this.size = settle(this.size, height === null ? 0 : 1, approach(12, seconds));
    this.x = x;
    this.y = Math.min(height ?? this.y, limit);
    // It keeps its size on the screen when the camera pulls back.
    this.star.show(x, this.y, this.size / this.camera.zoomX, 1);
    if (!this.flag)
      this.line.show(
        x,
        this.y,
        1 / this.camera.zoomX,
        this.size * Math.min(1, (limit - this.y) * this.camera.zoom * 2),
      );
  }
}
