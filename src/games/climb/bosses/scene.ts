import { lerp } from "../../../physics/scalar";
import { vector } from "../../../physics/vector";
import { smoothstep } from "../../../scene/easing";
import type { FightScene, Frame } from "../../../scene/game-view";
import { times } from "../../../scene/geometry";
import type { Model } from "../../../scene/model";
import { outlined } from "../../../scene/outlines";
import type { Particle, ParticleEffect } from "../../../scene/particles";
import type { World } from "../../../scene/world";
import type { RunEvent } from "../../../simulation/events";
import { actAge } from "../../../simulation/fight";
import { TICK } from "../../../simulation/time";
import { BossFigure } from "../../boss-look/figure";
import { FALL_LINE } from "../../boss-look/marks";
import { poseSharedAct, restingPose, type BossPose, type Exit } from "../../boss-look/pose";
import { addProp, type Prop } from "../../boss-look/props";
import { groundUnder, WARNING_TICKS } from "../rules/fight/moves";
import type { ClimbBoss, ClimbFight, Fighter } from "../rules/fight/state";
import type { ClimbRun } from "../rules/state";
import { DEPTHS } from "../../../scene/depths";

export const SIZE = 1.75;
const MOST_DROPS = 4;

/** What a boss's own look is given in each frame. */
export interface Moment {
  run: ClimbRun;
  fight: ClimbFight;
  pose: BossPose;
  figure: BossFigure;
  /** Seconds since the boss's act began. */
  age: number;
}

/** Defines an effect that shows only in the frames in which it is told to. */
type AddEffect = (particles: readonly Particle[]) => ParticleEffect;

/** One boss's own part of the picture. */
export interface BossLook {
  /** What it drops: about one unit across, and centred on the height about which figures turn. */
  drop: Model;
  exit: Exit;
  /** Adds what it needs to the scene, and gives the function that changes its pose and draws its things in a frame. */
  create(world: World, addEffect: AddEffect): (moment: Moment) => void;
}

/** Draws a boss of Climb where the rules have it, and its drops. */
export class ClimbFightScene implements FightScene<ClimbRun> {
  private readonly figure: BossFigure;
  private readonly drawOwn: (moment: Moment) => void;
  private readonly effects: ParticleEffect[] = [];
  private readonly drops: { show: Prop; line: ParticleEffect }[];

  constructor(
    private readonly world: World,
    boss: ClimbBoss,
    private readonly look: BossLook,
  ) {
    const drop = outlined(look.drop, "danger");
    const addEffect: AddEffect = (particles) => {
      this.effects.push(world.particles.define(particles));
      return this.effects.at(-1)!;
    };
    this.drawOwn = look.create(world, addEffect);
    this.drops = times(MOST_DROPS, () => ({ show: addProp(world, drop), line: addEffect(FALL_LINE) }));
    this.figure = new BossFigure(world, boss, DEPTHS.props);
  }

  react(event: RunEvent): void {
    this.figure.react(event);
  }

  draw({ run, between, live }: Frame<ClimbRun>, { fight, body, previous }: Fighter): void {
    const { figure } = this;
    for (const effect of this.effects) effect.hide();
    figure.clear(0);
    // The results leave the arena to the player.
    if (!live) return;
    // Nothing moves once the run has ended.
    const sinceTick = run.outcome === "playing" ? between - 1 : 0;
    const age = (actAge(run, fight) + between - 1) * TICK;
    const [x, y] = [lerp(fight.previous.x, fight.x, 1 + sinceTick), lerp(fight.previous.y, fight.y, 1 + sinceTick)];
    const pose = restingPose(x, y, SIZE, this.world.camera.time);
    poseSharedAct(pose, fight, age, this.look.exit);
    // It throws its arms up as it lets something fall.
    if (fight.drops.some(({ fallsAt }) => fallsAt > run.tick)) Object.assign(pose, { wings: 2.3, stretch: 0.12 });
    this.drawOwn({ run, fight, pose, figure, age });
    figure.draw(pose, fight, age, vector(lerp(previous.x, body.x, between), lerp(previous.y, body.y, between)));

    this.drops.forEach(({ show, line }, i) => {
      const drop = fight.drops[i];
      if (!drop) return;
      const falling = run.tick - drop.fallsAt;
      const middle = drop.y + drop.height / 2 - (falling > 0 ? sinceTick * drop.speed * TICK : 0);
      show(
        drop.x,
        middle,
        drop.width * smoothstep(-WARNING_TICKS, -0.7 * WARNING_TICKS, falling),
        falling > 0 ? 0.08 * falling : 0.2 * Math.sin(falling / 2),
      );
      line.show(drop.x, groundUnder(run, drop.x), 1, 1);
    });
  }
}
