import { DEPTHS } from "../../../scene/depths";
import { wobble } from "../../../scene/easing";
import { POSE, type Figure } from "../../../scene/figures";
import { FISH } from "../../../scene/fish";
import { times } from "../../../scene/geometry";
import type { Model } from "../../../scene/model";
import type { ParticleEffect } from "../../../scene/particles";
import type { World } from "../../../scene/world";
import { NEVER, TICK } from "../../../simulation/time";
import type { ClimbRun } from "../rules/state";
import { topOf, type Booster, type Danger, type Platform } from "../rules/entities";
import { leftFor, type Badges } from "./badges";
import { BEAM } from "./effects";
import { withTraits, type ClimbModels, type PropName } from "./models";
import { dipOf } from "./platforms";

type Prop = PropName | "fish";

/** Built ahead: an endless course has at most three screens in the picture, each with one booster or two dangers. */
const COPIES: Record<Prop, number> = {
  fish: 0,
  spring: 3,
  trampoline: 3,
  jetpack: 3,
  feather: 3,
  monster: 4,
  ufo: 4,
  hole: 4,
  chaser: 4,
  shielded: 3,
  spiky: 3,
};

/** The boosters and the dangers. Figures of each kind stand in for whichever are in sight, and more are added if they run out. */
export class Props {
  private readonly pools: Record<string, Figure[]>;
  private readonly models: Record<Prop, Model>;
  private readonly beams: ParticleEffect[];

  constructor(
    private readonly world: World,
    themed: ClimbModels,
    private readonly badges: Badges | null,
  ) {
    const models = (this.models = { ...withTraits(themed), fish: FISH });
    const kinds = Object.entries(COPIES) as [Prop, number][];
    this.pools = Object.fromEntries(
      kinds.map(([kind, copies]) => [kind, times(copies, () => world.figures.add(models[kind], DEPTHS.props))]),
    );
    this.beams = times(COPIES.ufo, () => world.particles.define(BEAM));
  }

  draw(run: ClimbRun, between: number): void {
    const top = this.world.camera.top + 0.5;
    for (let i = 0; i < this.beams.length; i++) this.beams[i]!.hide();
    for (let i = 0; i < run.platforms.length; i++) {
      const platform = run.platforms[i]!;
      if (platform.fish && platform.touchedBy === 0 && platform.y < top && topOf(platform) >= run.line) {
        const fish = this.free("fish");
        fish.show(platform.x, topOf(platform), 0.62);
        fish.pose[POSE.tilt] = 0.25 * Math.sin(this.world.camera.time * 11);
      }
      if (platform.booster && platform.y < top && topOf(platform) >= run.line)
        this.drawBooster(run, platform, platform.booster);
    }
    for (let i = 0; i < run.dangers.length; i++)
      if (run.dangers[i]!.y < top) this.drawDanger(run, run.dangers[i]!, between);
  }

  private free(kind: Prop): Figure {
    const pool = this.pools[kind]!;
    for (let i = 0; i < pool.length; i++) if (!pool[i]!.shown) return pool[i]!;
    if (kind === "ufo") this.beams.push(this.world.particles.define(BEAM));
    pool.push(this.world.figures.add(this.models[kind], DEPTHS.props));
    return pool.at(-1)!;
  }

  private drawBooster({ tick, players }: ClimbRun, platform: Platform, booster: Booster): void {
    const figure = platform.takenBy === (1 << players.length) - 1 ? undefined : this.free(booster);
    if (!figure) return;
    const sway = Math.sin(this.world.camera.time * 3 + platform.id);
    const floats = booster === "jetpack" || booster === "feather";
    figure.show(platform.x, topOf(platform) - dipOf(platform, tick) + (floats ? 0.2 + 0.08 * sway : 0), 1);
    const owner = leftFor(platform.takenBy, players.length);
    if (owner !== null) this.badges!.show(owner, platform.x + 0.45, topOf(platform) + 0.45);
    figure.pose[POSE.stretch] = floats
      ? 0
      : (booster === "spring" ? 0.9 : -0.6) * wobble((tick - platform.touchedAt) * TICK) + 0.05 * sway;
    figure.pose[POSE.tilt] = booster === "feather" ? 0.3 * sway : 0;
    figure.pose[POSE.yaw] = booster === "jetpack" ? 0.5 * sway : 0;
  }

  private drawDanger({ tick }: ClimbRun, danger: Danger, between: number): void {
    const beaten = danger.beatenAt === NEVER ? 0 : (tick - danger.beatenAt) * TICK;
    const figure = beaten > 1.2 ? undefined : this.free(danger.trait ?? danger.kind);
    if (!figure) return;
    const { pose } = figure;
    const x = danger.previousX + (danger.x - danger.previousX) * between;
    const sway = Math.sin(this.world.camera.time * 4 + danger.id);
    const heading = danger.x < danger.previousX ? -1 : 1;
    const y = danger.y + danger.height - danger.width;
    figure.show(x, y + (danger.kind === "hole" ? 0 : 0.05 * sway) + 3 * beaten - 13 * beaten * beaten, danger.width);
    pose[POSE.tilt] = danger.kind === "ufo" ? 0.1 * sway : 7 * beaten;
    pose[POSE.eyes] = beaten > 0 ? 0.15 : 1;
    pose[POSE.wings] = 0.45 * Math.sin(this.world.camera.time * 13);
    pose[POSE.yaw]! += ((danger.kind === "monster" ? 0.3 * heading : 0) - pose[POSE.yaw]!) * 0.2;
    if (danger.kind === "ufo") this.beams[this.pools.ufo!.indexOf(figure)]!.show(x, danger.y, 1, 1);
  }
}
