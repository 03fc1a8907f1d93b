import { towerTop, type Stacker, type StackRun } from "../../modes/stack/state";
import { blockAt } from "../../modes/stack/tower";
import { clamp } from "../../physics/scalar";
import type { RunEvent } from "../../rules/run";
import { smoothstep, wobble } from "../easing";
import { DAZE, frost, puff, SHADOW, shatter } from "../effects";
import type { Effect } from "../particles";
import type { Penguin } from "../penguin";
import type { World } from "../world";
import { GATE, HINT_MARK, HINT_RING, JUMP_READY, JUMP_SPENT, WAKE, WALL } from "./effects";

/** Seen from far away, a tower is drawn with this many slabs at most. */
const MOST_SLABS = 64;
const SINK_SECONDS = 0.35;
const GATE_TICKS = 36;
const HINT_RADIUS = 0.95;

type EffectName =
  | "leftWall"
  | "rightWall"
  | "shadow"
  | "wake"
  | "gate"
  | "mark"
  | "ring"
  | "ready"
  | "spent"
  | "puff"
  | "bump"
  | "frost"
  | "shards"
  | "daze";

/** Draws one player's tower, block and penguin. */
export class Lane {
  private readonly effects: Record<EffectName, Effect>;
  private landedAt: number = -1;
  /** The last run's tower, which sinks into the floor as a new run begins. */
  private ruin: { player: Stacker; since: number } | null = null;

  constructor(
    private readonly world: World,
    readonly penguin: Penguin,
  ) {
    const { particles, theme } = world;
    const define = particles.define.bind(particles);
    this.effects = {
      leftWall: define(WALL),
      rightWall: define(WALL),
      shadow: define(SHADOW),
      wake: define(WAKE),
      gate: define(GATE),
      mark: define(HINT_MARK),
      ring: define(HINT_RING),
      ready: define(JUMP_READY),
      spent: define(JUMP_SPENT),
      puff: define(puff(theme.dust)),
      bump: define(puff(theme.dust)),
      frost: define(frost(theme.dust)),
      shards: define(shatter(theme.shards, theme.dust)),
      daze: define(DAZE),
    };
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

  react({ type, x, y, amount }: RunEvent): void {
    const { effects, penguin } = this;
    const { camera } = this.world;
    if (type === "jump") {
      penguin.jump();
      effects.puff.play(x, y);
    } else if (type === "land") {
      this.landedAt = camera.time;
      penguin.squash(camera.time);
      effects.frost.play(x, y, amount);
    } else if (type === "hit") {
      effects.shards.play(x, y, 1, Math.sign(amount));
      camera.shake();
    } else if (type === "bump" || type === "rebound" || type === "refund") {
      if (type !== "rebound") penguin.squash(camera.time);
      effects.bump.play(x, y, clamp(amount / 10, 0.6, 1.4));
    }
  }

  /** `live` is false on the splash and under the results, where the walls and the hints are left out. */
  draw(run: StackRun, player: Stacker, between: number, seconds: number, live: boolean): void {
    const { penguin } = this;
    const { time } = this.world.camera;
    const dip = 0.11 * wobble(time - this.landedAt);
    penguin.gaze = player.block
      ? clamp(player.block.x, -1, 1)
      : live && player.wait < GATE_TICKS && player.state === "idle"
        ? player.plan.side
        : 0;
    penguin.worried = player.block !== null && !player.canJump && player.state === "idle";
    penguin.resting = player.resting;
    penguin.dip = dip;
    penguin.draw(player, between, time, seconds);

    this.drawBlock(run, player, between, live);
    this.drawTower(run, player, 0, dip);
    if (this.ruin) {
      const sunk = smoothstep(0, SINK_SECONDS, time - this.ruin.since);
      if (sunk < 1) this.drawTower(run, this.ruin.player, sunk, 0);
      else this.ruin = null;
    }
    this.drawMarkers(run, player, between, live);
  }

  private drawBlock({ tuning }: StackRun, player: Stacker, between: number, live: boolean): void {
    const { block, plan } = player;
    const { wake, gate } = this.effects;
    const wall = tuning.fieldWidth / 2;
    const middle = towerTop(player, tuning) + tuning.blockHeight / 2;
    const opening = block ? 1 - block.age / GATE_TICKS : player.state === "out" ? 0 : 1 - player.wait / GATE_TICKS;
    gate.show(plan.side * wall, middle, 1, live ? opening : 0);
    gate.face(-plan.side);
    if (!block) return wake.hide();

    const x = block.previousX + (block.x - block.previousX) * between;
    const { slabs } = this.world;
    slabs.add(x, block.y, block.width, block.height, block.id);
    slabs.glow(1);
    // A wide screen must not show a block any sooner than a narrow one.
    if (!block.rebounded) slabs.clip(-wall, wall);
    wake.show(x - (block.heading * block.width) / 2, middle, 1, Math.min(1, Math.abs(block.velocity.x) / 6));
    wake.face(block.heading);
    wake.confine(-wall, wall);
  }

  private drawTower({ tuning }: StackRun, { tower, score }: Stacker, sunk: number, dip: number): void {
    const { slabs, camera } = this.world;
    const height = tuning.blockHeight * (1 - sunk);
    const lowest = Math.max(0, Math.floor(camera.bottom / height) - 1);
    const highest = Math.min(score, Math.ceil(camera.top / height) + 1);
    const stride = Math.max(1, Math.ceil((highest - lowest) / MOST_SLABS));
    for (let top = highest; top > lowest; top -= stride) {
      const levels = Math.min(stride, top);
      const block = blockAt(tower, top - 1);
      const squeeze = top === score ? dip : 0;
      slabs.add(
        block.x,
        (top - levels) * height,
        (block.width + squeeze) * (1 - sunk * sunk),
        levels * height - squeeze,
        top - 1,
      );
      if (top === score) slabs.glow(Math.max(0, 1 - (camera.time - this.landedAt) * 3));
    }
  }

  private drawMarkers({ tuning }: StackRun, player: Stacker, between: number, live: boolean): void {
    const { effects } = this;
    const { camera } = this.world;
    const { x, y } = this.penguin;
    const { block } = player;
    const top = towerTop(player, tuning);

    // The shadow falls on the highest thing under the penguin, and stops at its edges.
    const under =
      block && y >= top + block.height && Math.abs(block.x - x) < block.width / 2
        ? block
        : player.score > 0
          ? blockAt(player.tower, player.score - 1)
          : null;
    const surface = under && y >= top - 0.01 && Math.abs(under.x - x) < under.width ? under : null;
    const ground = surface === null ? 0 : surface === block ? top + tuning.blockHeight : top;
    effects.shadow.show(x, ground - this.penguin.dip, 1 - Math.min(0.4, (y - ground) * 0.16), 1 - (y - ground) * 0.2);
    if (surface) effects.shadow.confine(surface.x - surface.width / 2 + 0.05, surface.x + surface.width / 2 - 0.05);
    else effects.shadow.confine(-tuning.fieldWidth, tuning.fieldWidth);

    const walls = live ? 1 - Math.min(1, Math.abs(camera.zoom - camera.goal.zoom) * 3) : 0;
    const level = (camera.goal.floor - camera.floor) / camera.zoom + top;
    effects.leftWall.show(-tuning.fieldWidth / 2, level, 1, walls);
    effects.rightWall.show(tuning.fieldWidth / 2, level, 1, walls);

    const arrival = block ? Math.min(1, block.age / 10) : 0;
    effects.ready.show(x, y + 1.95, arrival, player.canJump ? 1 : 0);
    effects.spent.show(x, y + 1.95, arrival, player.canJump ? 0 : 1);
    effects.daze.show(x, y, 1, player.resting ? 1 : 0);

    const due = block && player.lessons > 0 && player.canJump ? (block.centreTap - block.age + 1 - between) / 60 : null;
    effects.mark.show(x, y + 0.68, HINT_RADIUS, due === null ? 0 : arrival);
    effects.ring.show(x, y + 0.68, HINT_RADIUS + Math.max(0, due ?? 0) * 1.2, due === null ? 0 : arrival);
  }
}
