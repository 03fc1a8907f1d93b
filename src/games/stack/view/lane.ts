import { clamp } from "../../../physics/scalar";
import { smoothstep, wobble } from "../../../scene/easing";
import type { ParticleEffect } from "../../../scene/particles";
import type { CharacterView } from "../../../scene/character-view";
import type { World } from "../../../scene/world";
import type { RunEvent } from "../../../simulation/events";
import { isDone } from "../../../simulation/run";
import { towerTop, type Stacker, type StackEventType, type StackRun } from "../rules/state";
import { towerBlockAt } from "../rules/tower";
import { laneEffects, type LaneEffect } from "./effects";
import { BLOCK_LOOKS } from "./looks";
import { TowerView } from "./tower";

const SINK_SECONDS = 0.35;
const GATE_TICKS = 36;
const HINT_RADIUS = 0.95;

/** Draws one player's tower, block and character. */
export class Lane {
  /** The middle of its field. */
  x: number = 0;
  private readonly effects: Record<LaneEffect, ParticleEffect>;
  private readonly tower: TowerView;
  private landedAt: number = -1;
  /** The last run's tower, which sinks into the floor as a new run begins. */
  private oldTower: { player: Stacker; view: TowerView; since: number } | null = null;

  constructor(
    private readonly world: World,
    readonly character: CharacterView,
  ) {
    this.effects = world.particles.defineAll(laneEffects(world.theme));
    this.effects.leftWall.face(-1);
    this.tower = new TowerView(world);
  }

  /** Clears away the last run. */
  replace(old: Stacker, fresh: Stacker): void {
    const { time } = this.world.camera;
    this.oldTower = fresh.score === 0 ? { player: old, view: new TowerView(this.world), since: time } : null;
    if (old.body.x === fresh.body.x && old.body.y === fresh.body.y) return;
    this.effects.bump.play(this.character.x, this.character.y, 1.4);
    this.character.appear(time + 0.1);
  }

  react({ type, x: across, y, amount }: RunEvent<StackEventType>): void {
    const { effects, character } = this;
    const { camera } = this.world;
    const x = this.x + across;
    if (type === "jump") {
      character.jump();
      effects.puff.play(x, y);
    } else if (type === "land") {
      this.landedAt = camera.time;
      character.squash(camera.time);
      effects.frost.play(x, y, amount);
    } else if (type === "perfect") {
      effects.perfect.play(x, y, 0.85 + 0.14 * Math.min(amount, 8));
    } else if (type === "lift") {
      effects.puff.play(x, y - 0.5, 1.5);
    } else if (type === "hit" || type === "saved") {
      effects.shards.play(x, y, 1, Math.sign(amount));
      if (type === "hit") camera.shake();
    } else if (type === "bump" || type === "rebound" || type === "refund") {
      if (type !== "rebound") character.squash(camera.time);
      effects.bump.play(x, y, clamp(amount / 10, 0.6, 1.4));
    }
  }

  draw(run: StackRun, player: Stacker, between: number, seconds: number, live: boolean): void {
    const { character, world, oldTower } = this;
    const { camera } = world;
    const { time } = camera;
    const { block, state } = player;
    const age = time - this.landedAt;
    character.gaze = block
      ? clamp(block.x, -1, 1)
      : live && player.wait < GATE_TICKS && state === "idle"
        ? player.plan.side
        : 0;
    character.worried = block !== null && !player.canJump && state === "idle";
    character.cheering = player.freeBlocks > 0 || player.finished;
    character.resting = player.resting;
    character.offset = this.x;
    // It stays large enough to see when the camera draws far back.
    character.size = live ? 1 : Math.max(1, 0.7 / camera.zoomX);
    character.dip = player.freeBlocks > 0 ? 0 : 0.11 * wobble(age);
    character.draw(player, between, camera, seconds);

    const top = towerTop(player, run.tuning);
    this.drawBlock(run, player, top, between, live);
    if (player.freeBlocks > 0 && character.y > top) {
      world.slabs.add(this.x, top, towerBlockAt(player.tower, player.score - 1).width, character.y - top, player.score);
      world.slabs.glow(2);
    }
    const glow = age > 0.4 ? 0 : (player.streak > 0 && !camera.reducedMotion ? 4 : 1) * (1 - age / 0.4);
    this.tower.draw(player, this.x, run.tuning.blockHeight, character.dip, glow);
    if (oldTower) {
      const standing = 1 - smoothstep(0, SINK_SECONDS, time - oldTower.since);
      if (standing > 0) oldTower.view.draw(oldTower.player, this.x, run.tuning.blockHeight * standing, 0, 0);
      else this.oldTower = null;
    }
    this.drawShadows(player, top);
    this.drawMarkers(run, player, between, live);
  }

  private drawBlock({ tuning }: StackRun, player: Stacker, top: number, between: number, live: boolean): void {
    const { block, plan } = player;
    const { wake, gate } = this.effects;
    const wall = tuning.fieldWidth / 2;
    const middle = top + tuning.blockHeight / 2;
    const ticksAway = block ? block.age : player.wait;
    if (live && ticksAway < GATE_TICKS && !isDone(player)) {
      gate.show(this.x + plan.side * wall, middle, 1, 1 - ticksAway / GATE_TICKS);
      gate.face(-plan.side);
    } else gate.hide();
    if (!block) return wake.hide();

    const x = this.x + block.previousX + (block.x - block.previousX) * between;
    const { slabs } = this.world;
    const left = this.x - wall;
    const right = this.x + wall;
    const windUp = plan.pause > 0 ? (block.age - plan.cruise) / plan.pause : 0;
    slabs.add(x, block.y, block.width, block.height, block.id);
    slabs.glow(1);
    slabs.setLook(BLOCK_LOOKS[plan.kind].slab, plan.pause > 0 ? windUp : block.heading);
    if (windUp > 0 && windUp < 1) slabs.tilt(0.09 * windUp * plan.side);
    // A wide screen must not show a block any sooner than a narrow one.
    if (!block.rebounded) slabs.clip(left, right);
    wake.show(x - (block.heading * block.width) / 2, middle, 1, Math.min(1, Math.abs(block.velocity.x) / 6));
    wake.face(block.heading);
    wake.confine(left, right);
  }

  /** The character's shadow falls on the highest thing under it, and stops at that thing's edges. */
  private drawShadows({ block, tower, score, state }: Stacker, top: number): void {
    const { shadow, base } = this.effects;
    const { x, y, dip } = this.character;
    const onBlock =
      block !== null && state !== "idle" && y >= top + block.height && 2 * Math.abs(block.x) < block.width;
    const surface = onBlock
      ? block
      : score > 0 && (state !== "out" || y >= top)
        ? towerBlockAt(tower, score - 1)
        : null;
    const ground = onBlock ? top + block.height : surface ? top : 0;
    const nearness = state === "idle" ? 1 : 1 - (y - ground) * 0.18;
    shadow.show(x, ground - dip, nearness, nearness);
    if (surface) {
      const middle = this.x + surface.x;
      const half = surface.width * 0.46;
      shadow.confine(middle - half, middle + half);
    } else shadow.confine(-99, 99);
    if (score > 0) base.show(this.x + towerBlockAt(tower, 0).x, 0, 1, 1);
    else base.hide();
  }

  private drawMarkers({ tuning }: StackRun, player: Stacker, between: number, live: boolean): void {
    const { leftWall, rightWall, token, daze, shield, boost, mark, ring } = this.effects;
    const { x, y } = this.character;
    const { block } = player;
    const walls = live && player.state !== "out" ? 1 : 0;
    const level = this.world.camera.standing;
    const wall = tuning.fieldWidth / 2;
    leftWall.show(this.x - wall, level, 1, walls);
    rightWall.show(this.x + wall, level, 1, walls);

    const arrival = !block || !player.canJump ? 0 : block.age < 10 ? block.age / 10 : 1;
    token.show(x, y, 1, arrival);
    daze.show(x, y, this.character.size, player.resting ? 1 : 0);
    shield.show(x, y, 1, player.shields > 0 ? 1 : 0);
    boost.show(x, y, 1, player.freeBlocks > 0 ? 1 : 0);
    if (!block || player.lessons === 0) {
      mark.hide();
      return ring.hide();
    }
    mark.show(x, y + 0.68, HINT_RADIUS, arrival);
    ring.show(x, y + 0.68, HINT_RADIUS + Math.max(0, block.centreTap - block.age + 1 - between) / 50, arrival);
  }
}
