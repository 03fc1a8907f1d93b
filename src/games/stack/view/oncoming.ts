import { INK } from "../../../scene/effects";
import { slabEdge } from "../../../scene/slabs";
import { clamp } from "../../../physics/scalar";
import { DEPTHS } from "../../../scene/depths";
import { approach, settle, smoothstep } from "../../../scene/easing";
import { POSE, type Figure } from "../../../scene/figures";
import { FISH } from "../../../scene/fish";
import type { ParticleEffect } from "../../../scene/particles";
import type { World } from "../../../scene/world";
import { isDone } from "../../../simulation/run";
import { TICK } from "../../../simulation/time";
import { BLOCKS, OBSTACLES } from "../kinds";
import { isPair } from "../rules/block";
import type { BlockPlan } from "../rules/course";
import { isOverhead, OBSTACLE_KINDS, type ObstacleKind } from "../rules/kinds";
import { towerTop, type Block, type Stacker, type StackRun } from "../rules/state";
import type { LaneEffect } from "./effects";
import type { ObstaclePose } from "./obstacles";

export const GATE_TICKS = 36;
/** Fog hides a block until it is this near the middle. */
const FOG_EDGE = 1.35;

/** A jump that is slower than this is shown to be weightless. A level's own pace is never that slow. */
const WEIGHTLESS_PACE = 0.8;

/** One of the two lines shows on any backdrop. */
const BLOCK_EDGE = slabEdge(["#ffffff", 0.05], [INK, 0.1]);

/** Draws all that crosses one player's field, and the signs of it. */
export class Oncoming {
  /** The middle of the field, and its walls. */
  private middle: number = 0;
  private left: number = 0;
  private right: number = 0;
  private fogOpacity: number = 0;
  /** The next block's plan. It is cached, because a course may work a plan out anew each time that it is asked. */
  private ahead: { after: BlockPlan; plan: BlockPlan } | null = null;
  /** Two are enough for a volley or a pair. */
  private readonly fish: Figure[];
  private readonly obstacles: Map<ObstacleKind, (pose: ObstaclePose) => void>;

  constructor(
    private readonly world: World,
    private readonly effects: Record<LaneEffect, ParticleEffect>,
  ) {
    this.obstacles = new Map(OBSTACLE_KINDS.map((kind) => [kind, OBSTACLES[kind].look(world)]));
    this.fish = [FISH, FISH].map((model) => world.figures.add(model, DEPTHS.props));
  }

  draw(run: StackRun, player: Stacker, middle: number, between: number, seconds: number, live: boolean): void {
    const { block, leaving } = player;
    this.middle = middle;
    this.left = middle - run.tuning.fieldWidth / 2;
    this.right = middle + run.tuning.fieldWidth / 2;
    this.drawSigns(run, player, seconds, live && !isDone(player));
    this.effects.warning.hide();
    this.effects.wake.hide();
    // A boss draws its own things.
    if (leaving && !leaving.role) this.drawObstacle(leaving, between);
    if (!block || (block.role && block.obstacle) || block.role === "hats") return;
    if (block.obstacle) this.drawObstacle(block, between);
    else {
      const first = this.world.slabs.count;
      this.drawBlock(run, player, block, between);
      this.world.slabs.outlineFrom(first, BLOCK_EDGE);
    }
  }

  private xOf({ previousX, x }: Block, between: number): number {
    return this.middle + previousX + (x - previousX) * between;
  }

  /** A figure cannot be cut off at a wall, so it grows from it. */
  private sizeAt(x: number): number {
    return smoothstep(-0.5, 0.3, Math.min(x - this.left, this.right - x));
  }

  private drawObstacle(obstacle: Block, between: number): void {
    const { obstacle: kind, y, width, height, heading } = obstacle;
    const x = this.xOf(obstacle, between);
    const { left, right } = this;
    this.obstacles.get(kind!)!({ x, y, width, height, heading, left, right, scale: this.sizeAt(x) });
    this.drawWake(obstacle, x);
    this.effects.warning.show(
      x,
      y + height + 0.7,
      this.sizeAt(x),
      smoothstep(0.8, 1.8, -obstacle.heading * (x - this.middle)),
    );
  }

  private drawWake({ heading, width, height, y, velocity }: Block, x: number): void {
    const { wake } = this.effects;
    wake.show(x - (heading * width) / 2, y + height / 2, 1, Math.min(1, Math.abs(velocity.x) / 6));
    wake.face(heading);
    wake.confine(this.left, this.right);
  }

  private drawBlock(run: StackRun, player: Stacker, block: Block, between: number): void {
    const { plan } = player;
    const { slabs } = this.world;
    const x = this.xOf(block, between);
    const { state = block.heading, tilt = 0 } = BLOCKS[plan.kind].animate?.(block) ?? {};
    this.addBlock(plan, x, block.y, block.width, block.height, block.id, state, 0);
    if (tilt !== 0) slabs.tilt(tilt);
    if (block.rebounded) slabs.clip(-99, 99);
    this.drawWake(block, x);
    if (isPair(player, block))
      this.addBlock(plan, 2 * this.middle - x, block.y, block.width, block.height, block.id + 7, -block.heading, 1);
    if (plan.isInFog && plan.side * (x - this.middle) > FOG_EDGE - block.width / 2) {
      this.effects.fogShadow.show(x, block.y + block.height / 2, 1, 1);
      this.effects.fogShadow.confine(
        plan.side < 0 ? this.left : this.middle + FOG_EDGE,
        plan.side < 0 ? this.middle - FOG_EDGE : this.right,
      );
    }

    // The next of a volley is on its way already, one level up. After a miss it is called off.
    const next = this.planAfter(run, player);
    const age = block.age - 1 + between - next.beat;
    if (next.beat === 0 || age < 0 || block.rebounded || block.heading * (block.x - player.body.x) > block.width + 0.4)
      return;
    const across = next.side * ((run.tuning.fieldWidth + next.width) / 2 - next.speed * age * TICK);
    this.addBlock(
      next,
      this.middle + across,
      block.y + block.height,
      next.width,
      block.height,
      block.id + 1,
      -next.side,
      1,
    );
  }

  private planAfter({ course }: StackRun, { plan, score }: Stacker): BlockPlan {
    if (this.ahead?.after !== plan) this.ahead = { after: plan, plan: course.blockAt(score + 1) };
    return this.ahead.plan;
  }

  private addBlock(
    plan: BlockPlan,
    x: number,
    y: number,
    width: number,
    height: number,
    seed: number,
    state: number,
    copy: number,
  ): void {
    const { slabs, camera } = this.world;
    slabs.add(x, y, width, height, seed);
    slabs.glow(2);
    slabs.setLook(BLOCKS[plan.kind].look, state);
    // A wide screen must not show a block any sooner than a narrow one.
    slabs.clip(this.left, this.right);
    if (plan.fish === 0 || (plan.isInFog && Math.abs(x - this.middle) > FOG_EDGE + 0.4)) return;
    const fish = this.fish[copy]!;
    const fishX = x + plan.fish * plan.side * (0.3 * width + 0.18);
    const flop = Math.sin(camera.time * 11);
    fish.show(fishX, y + height - 0.04 + 0.06 * flop * flop, 0.52 * this.sizeAt(fishX));
    fish.pose[POSE.tilt] = 0.25 * flop;
  }

  /** Draws what warns of the next block or obstacle: the glow at its wall, wind, low gravity and fog. */
  private drawSigns({ tuning }: StackRun, player: Stacker, seconds: number, isLive: boolean): void {
    const { gate, gust, fog, fogShadow, weightless } = this.effects;
    const { block, plan, body } = player;
    const top = towerTop(player, tuning);
    const obstacle = plan.obstacles[player.passed];
    const { side } = obstacle ?? plan;
    const ticksAway = block ? block.age : player.wait;
    if (isLive && ticksAway < GATE_TICKS) {
      const y = top + tuning.blockHeight / 2 + (isOverhead(obstacle?.kind) ? tuning.decoyHeight : 0);
      gate.show(side < 0 ? this.left : this.right, y, 1, 1 - clamp(ticksAway, 0, GATE_TICKS) / GATE_TICKS);
      gate.face(-side);
    } else gate.hide();

    if (isLive && plan.gust !== 0) {
      gust.show(this.middle, top, 1, 1);
      gust.face(Math.sign(plan.gust));
    } else gust.hide();
    if (isLive && plan.pace < WEIGHTLESS_PACE) weightless.show(this.middle + body.x, top, 1, 1);
    else weightless.hide();

    fogShadow.hide();
    const hasFog = isLive && plan.isInFog;
    if (!hasFog && this.fogOpacity === 0) return fog.hide();
    this.fogOpacity = settle(this.fogOpacity, hasFog ? 1 : 0, approach(30, seconds));
    if (hasFog) {
      fog.face(plan.side);
      fog.show(this.middle + plan.side * FOG_EDGE, top + tuning.blockHeight / 2 + 0.1, 1, 1);
    }
    fog.fade(this.fogOpacity);
  }
}
