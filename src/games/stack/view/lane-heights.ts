import { HOME, type CameraRig } from "../../../scene/camera";
import { isDone } from "../../../simulation/run";
import { towerTop, type Stacker, type StackRun } from "../rules/state";

/** The lowest place on the screen for the top of a live player's tower, as a share of the half screen below the middle. */
const LOWEST_TOP = 0.72;
/** World units a second at which the camera catches up with the leader, once the player who held it back is out. */
const CATCH_UP_SPEED = 7;

/**
 * Keeps every live player in the picture when towers stand side by side. The camera follows the highest tower, but only
 * as far as still shows the lowest live player. A tower that is higher than that is drawn sunk into the floor.
 * So across a wide gap each lane moves only when its own player lands, and nothing moves when the leader is out.
 */
export class LaneHeights {
  /** The world's height that the camera has to show at `HOME`. No tower's top is drawn above it. */
  shown: number = 0;
  /** The height of the lowest live player. It rises at a limited speed, and is null until a run is shown. */
  private lowest: number | null = null;
  private fittedAt: number = 0;

  constructor(private readonly camera: CameraRig) {}

  /** Forgets the last run, so that the next is shown at once where it stands. */
  reset(): void {
    this.lowest = null;
  }

  /** Works `shown` out for a frame. */
  fit(players: readonly Stacker[], tuning: StackRun["tuning"], zoom: number): void {
    const { camera } = this;
    const tops = players.map((player) => towerTop(player, tuning));
    const liveTops = tops.filter((_, i) => !isDone(players[i]!));
    const highest = Math.max(0, ...tops);
    const goal = liveTops.length > 0 ? Math.min(...liveTops) : (this.lowest ?? highest);
    const reach = CATCH_UP_SPEED * (camera.time - this.fittedAt);
    const isAtOnce = players.length === 1 || camera.isCutting;
    this.lowest = this.lowest === null || isAtOnce ? goal : Math.min(goal, this.lowest + reach);
    this.fittedAt = camera.time;
    const widestGap = (HOME + LOWEST_TOP * camera.halfHeight) / zoom;
    this.shown = Math.min(highest, this.lowest + widestGap);
  }

  /** Shows every tower at its true height, as the splash and the results do. */
  release(highest: number): void {
    this.reset();
    this.shown = highest;
  }

  /** How far above its true place a tower with this top is drawn. It is never above 0. */
  liftFor(top: number): number {
    return Math.min(0, this.shown - top);
  }

  /** How far below `shown` the top of a tower is drawn. */
  dropFor(top: number): number {
    return Math.max(0, this.shown - top);
  }
}
