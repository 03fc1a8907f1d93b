import { DEPTHS } from "../../scene/depths";
import { FACES, POSE, type Figure } from "../../scene/figures";
import { LEVEL_EFFECTS } from "../../scene/level-scene";
import type { Model } from "../../scene/model";
import type { ParticleEffect } from "../../scene/particles";
import type { World } from "../../scene/world";

/** Where the boss sits: to the right in screen units, and down the tower's box as a share of that. */
const BOSS = { x: 2.9, down: 0.55, size: 1.6 };

/** What the celebration of a card or a clip adds to the game's scene: confetti, and the boss that was beaten. */
export class Props {
  private readonly confetti: ParticleEffect;
  private readonly cloud: ParticleEffect;
  private readonly boss: Figure | null;

  constructor(
    private readonly world: World,
    beaten: Model | null,
  ) {
    this.confetti = world.particles.define(LEVEL_EFFECTS.confetti);
    this.cloud = world.particles.define(LEVEL_EFFECTS.cloud);
    this.boss = beaten && world.figures.add(beaten, DEPTHS.props);
  }

  throwConfetti(): void {
    this.confetti.play(0, this.heightAt(0.8), 1 / this.world.camera.zoomX);
  }

  /** Call it before each frame of the celebration is drawn. */
  draw(): void {
    const { boss, cloud } = this;
    const { zoomX, time } = this.world.camera;
    if (!boss) return;
    const [x, y] = [BOSS.x / zoomX, this.heightAt(BOSS.down)];
    cloud.show(x, y, 1.1 / zoomX, 1);
    boss.show(x, y, BOSS.size / zoomX);
    boss.pose[POSE.mood] = FACES.daze;
    boss.pose[POSE.tilt] = -0.22 + 0.08 * Math.sin(4 * time);
  }

  /** The world's height at a share of the way down the tower's box. */
  private heightAt(share: number): number {
    const { camera } = this.world;
    return camera.worldY(camera.resultsArea.top + share * camera.resultsArea.height);
  }
}
