import { lerp } from "../../../physics/scalar";
import { vector, type Vector } from "../../../physics/vector";
import { approach, smoothstep, wobble } from "../../../scene/easing";
import type { FightScene, Frame } from "../../../scene/game-view";
import type { Model } from "../../../scene/model";
import type { World } from "../../../scene/world";
import type { RunEvent } from "../../../simulation/events";
import { actAge } from "../../../simulation/fight";
import { TICK } from "../../../simulation/time";
import { BossFigure } from "../../boss-look/figure";
import { poseSharedAct, restingPose, type BossPose, type Exit } from "../../boss-look/pose";
import { BLOCKS, OBSTACLES } from "../kinds";
import { SHOT_TICKS } from "../rules/fight";
import type { Fighter, StackBoss, StackFight } from "../rules/fight/state";
import { OBSTACLE_KINDS, OBSTACLE_RULES, type ObstacleKind } from "../rules/kinds";
import { towerTop, type Block, type StackRun } from "../rules/state";
import type { ObstaclePose } from "../view/obstacles";
import { GOLD } from "../../../scene/effects";
import type { ParticleEffect } from "../../../scene/particles";
import { dottedCurve } from "../../boss-look/marks";

/** A boss's cloud is this far from the middle, and this far above the tower. */
const PERCH = { x: 2.65, y: 3.15 };
export const SIZE = 1.9;
/** Behind the blocks, so that it can hold one up. */
export const BOSS_DEPTH = 0.66;
/** The share of a tell for which a boss holds up what it is about to send. Then it throws that down to the wall. */
const HELD = 0.72;

const WAY = dottedCurve(GOLD, [0.5, 2.5], [0.6, 3.9], [1.4, 4.3], 6);

/** What a boss's own look is given in each frame. */
export interface Moment {
  player: Fighter;
  fight: StackFight;
  pose: BossPose;
  figure: BossFigure;
  /** Seconds since the boss's act began, and how far it is through a tell, from 0 to 1. */
  age: number;
  told: number;
  /** The x of the field's middle, its half width, and the height of the tower's top. */
  middle: number;
  reach: number;
  top: number;
  /** What an effect has to be lifted by. */
  lift: number;
  /** Where what the boss holds up is, and where a shot is on its way to the boss. */
  held: Vector;
  shot: Vector;
  /** The oncoming and the leaving thing, if they have a role, each with its x and its size as it passes a wall. */
  things: { block: Block; x: number; scale: number }[];
  /** Set it to false if the boss itself shows what comes next. */
  holdsMove: boolean;
  hasCloud: boolean;
  /** Set it while a landing would send something at the boss, to show the way that it would fly. */
  showsWay: boolean;
}

/** One boss's own part of the picture. */
export interface BossLook {
  claws?: Model;
  exit: Exit;
  /** Adds what it needs to the scene, and gives the function that changes its pose and draws its things in a frame. */
  create(world: World): (moment: Moment) => void;
}

/** Has a boss that was hurt, or missed, away from its cloud leap back there from a place. */
export function leapBack({ pose, age }: Moment, x: number, y: number): void {
  const back = smoothstep(0, 0.4, age);
  Object.assign(pose, { x: lerp(x, pose.x, back), y: lerp(y, pose.y, back), size: pose.size * lerp(0.45, 1, back) });
}

export function isReeling({ act }: StackFight): boolean {
  return act === "hurt" || act === "rage" || act === "beaten";
}

/** A boss of Stack rides a cloud above the side from which its next thing comes, and holds that thing up first. */
export class StackFightScene implements FightScene<StackRun> {
  private readonly figure: BossFigure;
  private readonly drawOwn: (moment: Moment) => void;
  private readonly obstacles: Map<ObstacleKind, (pose: ObstaclePose) => void>;
  private readonly way: ParticleEffect;
  private readonly perch: Vector = vector();
  private presence: number = 0;

  constructor(
    private readonly world: World,
    boss: StackBoss,
    private readonly look: BossLook,
  ) {
    this.figure = new BossFigure(world, boss, BOSS_DEPTH, look.claws);
    this.way = world.particles.define(WAY);
    this.drawOwn = look.create(world);
    this.obstacles = new Map(OBSTACLE_KINDS.map((kind) => [kind, OBSTACLES[kind].look(world)]));
  }

  react(event: RunEvent): void {
    this.figure.react(event);
  }

  draw({ run, between, seconds, live }: Frame<StackRun>, player: Fighter, middle: number, lift: number): void {
    const { figure, perch } = this;
    const { fight, body } = player;
    const age = (actAge(run, fight) - 1 + between) * TICK;
    const top = towerTop(player, run.tuning);
    figure.clear(lift);
    this.way.hide();
    this.presence = live ? 1 : Math.max(0, this.presence - 4 * seconds);
    const share = run.tick < 2 || this.world.camera.isCutting ? 1 : approach(11, seconds);
    perch.x = lerp(perch.x, PERCH.x * fight.move.plan.side, share);
    perch.y = lerp(perch.y, top + PERCH.y, share);
    if (this.presence === 0) return;

    const pose = restingPose(perch.x, perch.y, SIZE * this.presence, this.world.camera.time);
    const moment = { ...this.momentOf(run, player, pose, age, between, middle), lift };
    this.poseMove(moment, player);
    poseSharedAct(pose, fight, age, this.look.exit);
    pose.x += middle;
    this.drawOwn(moment);
    // The cloud waits for its entrance, and otherwise goes when it does.
    const away = fight.act === "enter" ? 0 : Math.hypot(pose.x - middle - perch.x, pose.y - perch.y);
    if (moment.hasCloud) figure.showCloud(middle + perch.x, perch.y, 1.15 * this.presence * smoothstep(1.6, 0.6, away));
    this.way.show(middle, top + lift, 1, Number(moment.showsWay));
    this.way.face(fight.move.plan.side);
    if (moment.holdsMove) this.drawHeld(moment);
    figure.draw(pose, fight, age, vector(middle + body.x, body.y));
  }

  private momentOf(
    run: StackRun,
    player: Fighter,
    pose: BossPose,
    age: number,
    between: number,
    middle: number,
  ): Omit<Moment, "lift"> {
    const { fight, block, leaving, plan } = player;
    const reach = run.tuning.fieldWidth / 2;
    const top = towerTop(player, run.tuning);
    const told = fight.act === "tell" ? Math.min(1, age / (plan.wait * TICK)) : 0;
    const thrown = smoothstep(HELD, 1, told);
    const flown = Math.min(1, age / (SHOT_TICKS * TICK));
    const things = [block, leaving].flatMap((thing) => {
      if (!thing?.role) return [];
      const x = lerp(thing.previousX, thing.x, between);
      return [{ block: thing, x: middle + x, scale: smoothstep(-0.5, 0.3, reach - Math.abs(x)) }];
    });
    return {
      player,
      fight,
      pose,
      figure: this.figure,
      age,
      told,
      middle,
      reach,
      top,
      held: vector(
        middle + lerp(pose.x - 1.75 * plan.side, plan.side * (reach - 0.2), thrown),
        lerp(pose.y + 2.2, top + 0.4, thrown * thrown),
      ),
      shot: vector(
        lerp(fight.shot.x, pose.x, flown) + middle,
        lerp(fight.shot.y, pose.y + 1, flown) + Math.sin(Math.PI * flown),
      ),
      things,
      holdsMove: fight.act === "tell",
      hasCloud: true,
      showsWay: false,
    };
  }

  /** It reaches up, further for an obstacle, and then throws. It laughs at a player who is out. */
  private poseMove({ pose, fight, told, age }: Moment, { state, plan }: Fighter): void {
    const windUp = smoothstep(0, 0.3, told) * smoothstep(1, HELD, told);
    const thrown = fight.act === "attack" ? wobble(age + 0.06) : smoothstep(HELD, 1, told);
    pose.tilt = plan.side * (0.16 * windUp - 0.3 * thrown);
    pose.stretch = (plan.obstacles.length > 0 ? 0.14 : 0.04) * windUp;
    pose.wings += 2 * windUp;
    if (state === "out")
      Object.assign(pose, { y: pose.y + 0.15 * Math.abs(Math.sin(12 * age)), wings: 2.2, flail: 0.4 });
  }

  private drawHeld({ player: { plan, score }, held, told }: Moment): void {
    const scale = smoothstep(0, 0.2, told) * smoothstep(1, 0.88, told);
    const kind = plan.obstacles[0]?.kind;
    if (kind) {
      const { width, height } = OBSTACLE_RULES[kind];
      return this.obstacles.get(kind)!({
        ...held,
        y: held.y - height / 2,
        width,
        height,
        heading: -plan.side,
        left: -99,
        right: 99,
        scale,
      });
    }
    const { slabs } = this.world;
    slabs.add(held.x, held.y - 0.35 * scale, plan.width * scale, 0.7 * scale, score);
    slabs.glow(2);
    slabs.setLook(BLOCKS[plan.kind].look, -plan.side);
  }
}
