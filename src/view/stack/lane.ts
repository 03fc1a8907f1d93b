import { towerTop, type Stacker, type StackRun } from "../../modes/stack/state";
import { blockAt } from "../../modes/stack/tower";
import { clamp } from "../../physics/scalar";
import type { RunEvent } from "../../rules/run";
import { smoothstep, wobble } from "../easing";
import type { Effect } from "../particles";
import type { Penguin } from "../penguin";
import type { World } from "../world";
import { laneEffects, type LaneEffect } from "./effects";
import { BLOCK_LOOKS } from "./looks";
import { drawTower, type TowerPose } from "./tower";

const SINK_SECONDS = 0.35;
const GATE_TICKS = 36;
const HINT_RADIUS = 0.95;

/** Draws one player's tower, block and penguin. */
export class Lane {
  /** The middle of its field. */
  x: number = 0;
  private readonly effects: Record<LaneEffect, Effect>;
  private readonly tower: TowerPose = { x: 0, blockHeight: 1, sunk: 0, dip: 0, glow: 0 };
  private landedAt: number = -1;
  /** The last run's tower, which sinks into the floor as a new run begins. */
  private ruin: { player: Stacker; since: number } | null = null;

  constructor(
    private readonly world: World,
    readonly penguin: Penguin,
  ) {
    this.effects = world.particles.defineAll(laneEffects(world.theme));
    this.effects.leftWall.face(-1);
  }

  /** Clears away the last run. */
  replace(old: Stacker, fresh: Stacker): void {
    const { time } = this.world.camera;
    this.ruin = fresh.score === 0 ? { player: old, since: time } : null;
    if (old.body.x === fresh.body.x && old.body.y === fresh.body.y) return;
    this.effects.bump.play(this.penguin.x, this.penguin.y, 1.4);
    this.penguin.appear(time + 0.1);
  }

  react({ type, x: across, y, amount }: RunEvent): void {
    const { effects, penguin } = this;
    const { camera } = this.world;
    const x = this.x + across;
    if (type === "jump") {
      penguin.jump();
      effects.puff.play(x, y);
    } else if (type === "land") {
      this.landedAt = camera.time;
      penguin.squash(camera.time);
      effects.frost.play(x, y, amount);
    } else if (type === "perfect") {
      effects.perfect.play(x, y, 0.85 + 0.14 * Math.min(amount, 8));
    } else if (type === "lift") {
      effects.puff.play(x, y - 0.5, 1.5);
    } else if (type === "hit" || type === "saved") {
      effects.shards.play(x, y, 1, Math.sign(amount));
      if (type === "hit") camera.shake();
    } else if (type === "bump" || type === "rebound" || type === "refund") {
      if (type !== "rebound") penguin.squash(camera.time);
      effects.bump.play(x, y, clamp(amount / 10, 0.6, 1.4));
    }
  }

  draw(run: StackRun, player: Stacker, between: number, seconds: number, live: boolean): void {
    const { penguin, tower, world } = this;
    const { time, zoomX, goal } = world.camera;
    const { block, state } = player;
    const age = time - this.landedAt;
    penguin.gaze = block
      ? clamp(block.x, -1, 1)
      : live && player.wait < GATE_TICKS && state === "idle"
        ? player.plan.side
        : 0;
    penguin.worried = block !== null && !player.canJump && state === "idle";
    penguin.cheering = player.freeBlocks > 0;
    penguin.resting = player.resting;
    penguin.offset = this.x;
    // It stays large enough to see when the camera draws far back.
    penguin.size = live || goal.zoom > 0.7 ? 1 : Math.max(1, 0.7 / zoomX);
    penguin.dip = tower.dip = player.freeBlocks > 0 ? 0 : 0.11 * wobble(age);
    penguin.draw(player, between, time, seconds);

    const top = towerTop(player, run.tuning);
    this.drawBlock(run, player, top, between, live);
    if (player.freeBlocks > 0 && penguin.y > top) {
      world.slabs.add(this.x, top, blockAt(player.tower, player.score - 1).width, penguin.y - top, player.score);
      world.slabs.glow(2);
    }
    tower.x = this.x;
    tower.blockHeight = run.tuning.blockHeight;
    tower.glow = age > 0.4 ? 0 : (player.streak > 0 && !world.camera.calm ? 4 : 1) * (1 - age / 0.4);
    drawTower(world, player, tower);
    if (this.ruin) {
      const sunk = smoothstep(0, SINK_SECONDS, time - this.ruin.since);
      if (sunk < 1) drawTower(world, this.ruin.player, { ...tower, sunk });
      else this.ruin = null;
    }
    this.drawShadows(player, top);
    this.drawMarkers(run, player, top, between, live);
  }

  private drawBlock({ tuning }: StackRun, player: Stacker, top: number, between: number, live: boolean): void {
    const { block, plan } = player;
    const { wake, gate, halo } = this.effects;
    const wall = tuning.fieldWidth / 2;
    const middle = top + tuning.blockHeight / 2;
    const opening = block ? 1 - block.age / GATE_TICKS : player.state === "out" ? 0 : 1 - player.wait / GATE_TICKS;
    gate.show(this.x + plan.side * wall, middle, 1, live ? opening : 0);
    gate.face(-plan.side);
    if (!block) {
      wake.hide();
      return halo.hide();
    }

    const x = this.x + block.previousX + (block.x - block.previousX) * between;
    const { slabs } = this.world;
    const windUp = plan.pause > 0 ? (block.age - plan.cruise) / plan.pause : 0;
    slabs.add(x, block.y, block.width, block.height, block.id);
    slabs.glow(1);
    slabs.dress(BLOCK_LOOKS[plan.kind].slab, plan.pause > 0 ? windUp : block.heading);
    if (windUp > 0 && windUp < 1) slabs.tilt(0.09 * windUp * plan.side);
    // A wide screen must not show a block any sooner than a narrow one.
    if (!block.rebounded) slabs.clip(this.x - wall, this.x + wall);
    halo.show(x, middle, block.width, 1);
    halo.confine(this.x - wall, this.x + wall);
    wake.show(x - (block.heading * block.width) / 2, middle, 1, Math.min(1, Math.abs(block.velocity.x) / 6));
    wake.face(block.heading);
    wake.confine(this.x - wall, this.x + wall);
  }

  /** The penguin's shadow falls on the highest thing under it, and stops at that thing's edges. */
  private drawShadows({ block, tower, score, body }: Stacker, top: number): void {
    const { shadow, base } = this.effects;
    const { y } = this.penguin;
    const onBlock = block !== null && y >= top + block.height && Math.abs(block.x - body.x) < block.width / 2;
    const under = onBlock ? block : score > 0 ? blockAt(tower, score - 1) : null;
    const surface = under && y >= top - 0.01 && Math.abs(under.x - body.x) < under.width ? under : null;
    const ground = onBlock ? top + block.height : surface ? top : 0;
    shadow.show(
      this.penguin.x,
      ground - this.penguin.dip,
      1 - Math.min(0.4, (y - ground) * 0.16),
      1 - (y - ground) * 0.2,
    );
    if (surface)
      shadow.confine(this.x + surface.x - surface.width / 2 + 0.05, this.x + surface.x + surface.width / 2 - 0.05);
    else shadow.confine(-99, 99);
    if (score > 0) base.show(this.x + blockAt(tower, 0).x, 0, 1, 1);
    else base.hide();
  }

  private drawMarkers({ tuning }: StackRun, player: Stacker, top: number, between: number, live: boolean): void {
    const { effects } = this;
    const { zoom, floor, goal } = this.world.camera;
    const { x, y, size } = this.penguin;
    const { block } = player;
    const walls = live && player.state !== "out" ? 1 - Math.abs(zoom - goal.zoom) * 3 : 0;
    const level = (goal.floor - floor) / zoom + top;
    effects.leftWall.show(this.x - tuning.fieldWidth / 2, level, 1, walls);
    effects.rightWall.show(this.x + tuning.fieldWidth / 2, level, 1, walls);

    const arrival = block && player.canJump ? Math.min(1, block.age / 10) : 0;
    effects.token.show(x, y + 2.1, arrival, arrival);
    effects.daze.show(x, y, size, player.resting ? 1 : 0);
    effects.shield.show(x, y + 0.7, 1, Math.min(1, player.shields));
    effects.boost.show(x, y, 1, player.freeBlocks > 0 ? 1 : 0);

    const teaching = block && player.lessons > 0 ? arrival : 0;
    const due = block && teaching > 0 ? Math.max(0, block.centreTap - block.age + 1 - between) / 50 : 0;
    effects.mark.show(x, y + 0.68, HINT_RADIUS, teaching);
    effects.ring.show(x, y + 0.68, HINT_RADIUS + due, teaching);
  }
}
