import { DEPTHS } from "../../../scene/depths";
import { wobble } from "../../../scene/easing";
import { POSE, type Figure } from "../../../scene/figures";
import { FISH } from "../../../scene/fish";
import { times } from "../../../scene/geometry";
import type { Model } from "../../../scene/model";
import type { ParticleEffect } from "../../../scene/particles";
import type { World } from "../../../scene/world";
import { NEVER, TICK } from "../../../simulation/time";
import { BOOSTERS, DANGERS } from "../kinds";
import type { ClimbRun } from "../rules/state";
import { topOf, type Danger, type Platform } from "../rules/entities";
import { BOOSTER_RULES, DANGER_RULES, type Booster } from "../rules/kinds";
import { leftFor, type Badges } from "./badges";
import { BEAM } from "./effects";
import { withTraits, type ClimbModels, type PropName } from "./models";
import { dipOf } from "./platforms";

type Prop = PropName | "fish";

/**
 * How many figures of each kind are built before a run. An endless course has at most three screens in the picture,
 * each with one booster or two dangers.
 */
const COPIES = { booster: 3, danger: 4 };

function copiesOf(kind: Prop): number {
  if (kind === "fish") return 0;
  return kind in BOOSTERS ? COPIES.booster : COPIES.danger;
}

/** The boosters and the dangers. Figures of each kind stand in for whichever are in sight, and more are added if they run out. */
export class Props {
  private readonly pools: Record<string, Figure[]>;
  private readonly models: Record<Prop, Model>;
  private readonly beams: ParticleEffect[];
  private beamsShown: number = 0;

  constructor(
    private readonly world: World,
    themed: ClimbModels,
    private readonly badges: Badges | null,
  ) {
    const models = (this.models = { ...withTraits(themed), fish: FISH });
    const kinds = Object.keys(models) as Prop[];
    this.pools = Object.fromEntries(
      kinds.map((kind) => [kind, times(copiesOf(kind), () => world.figures.add(models[kind], DEPTHS.props))]),
    );
    this.beams = times(COPIES.danger, () => world.particles.define(BEAM));
  }

  draw(run: ClimbRun, between: number): void {
    const top = this.world.camera.top + 0.5;
    for (const beam of this.beams) beam.hide();
    this.beamsShown = 0;
    for (const platform of run.platforms) {
      if (platform.fish && platform.touchedBy === 0 && platform.y < top && topOf(platform) >= run.line) {
        const fish = this.free("fish");
        fish.show(platform.x, topOf(platform), 0.62);
        fish.pose[POSE.tilt] = 0.25 * Math.sin(this.world.camera.time * 11);
      }
      if (platform.booster && platform.y < top && topOf(platform) >= run.line)
        this.drawBooster(run, platform, platform.booster);
    }
    for (const danger of run.dangers) if (danger.y < top) this.drawDanger(run, danger, between);
  }

  private free(kind: Prop): Figure {
    const pool = this.pools[kind]!;
    for (const figure of pool) if (!figure.shown) return figure;
    pool.push(this.world.figures.add(this.models[kind], DEPTHS.props));
    return pool.at(-1)!;
  }

  private drawBooster({ tick, players }: ClimbRun, platform: Platform, booster: Booster): void {
    const figure = platform.takenBy === (1 << players.length) - 1 ? undefined : this.free(booster);
    if (!figure) return;
    const sway = Math.sin(this.world.camera.time * 3 + platform.id);
    const floats = BOOSTER_RULES[booster].onPickUp !== undefined;
    const { stretch = 0, tilt = 0, yaw = 0 } = BOOSTERS[booster].sway;
    figure.show(platform.x, topOf(platform) - dipOf(platform, tick) + (floats ? 0.2 + 0.08 * sway : 0), 1);
    const owner = leftFor(platform.takenBy, players.length);
    if (owner !== null) this.badges!.show(owner, platform.x + 0.45, topOf(platform) + 0.45);
    figure.pose[POSE.stretch] = floats ? 0 : stretch * wobble((tick - platform.touchedAt) * TICK) + 0.05 * sway;
    figure.pose[POSE.tilt] = tilt * sway;
    figure.pose[POSE.yaw] = yaw * sway;
  }

  private drawDanger({ tick }: ClimbRun, danger: Danger, between: number): void {
    const beaten = danger.beatenAt === NEVER ? 0 : (tick - danger.beatenAt) * TICK;
    const figure = beaten > 1.2 ? undefined : this.free(danger.trait ?? danger.kind);
    if (!figure) return;
    const { pose } = figure;
    const x = danger.previousX + (danger.x - danger.previousX) * between;
    const sway = Math.sin(this.world.camera.time * 4 + danger.id);
    const heading = danger.x < danger.previousX ? -1 : 1;
    const { bob, tilt, yaw } = DANGERS[danger.kind].sway;
    const y = danger.y + danger.height - danger.width;
    figure.show(x, y + bob * sway + 3 * beaten - 13 * beaten * beaten, danger.width);
    pose[POSE.tilt] = tilt * sway + 7 * beaten;
    pose[POSE.eyes] = beaten > 0 ? 0.15 : 1;
    pose[POSE.wings] = 0.45 * Math.sin(this.world.camera.time * 13);
    pose[POSE.yaw]! += (yaw * heading - pose[POSE.yaw]!) * 0.2;
    if (!DANGER_RULES[danger.kind].hasBeam) return;
    if (this.beamsShown === this.beams.length) this.beams.push(this.world.particles.define(BEAM));
    this.beams[this.beamsShown++]!.show(x, danger.y, 1, 1);
  }
}
