import { clamp, lerp } from "../../../physics/scalar";
import { Eased, smoothstep, wobble } from "../../../scene/easing";
import type { ParticleEffect } from "../../../scene/particles";
import type { CharacterView } from "../../../scene/character-view";
import type { World } from "../../../scene/world";
import type { RunEvent } from "../../../simulation/events";
import { fishPerShield } from "../rules/rewards";
import { towerTop, type Stacker, type StackEventType, type StackRun } from "../rules/state";
import { towerBlockAt } from "../rules/tower";
import { laneEffects, type LaneEffect } from "./effects";
import { PIP_GAP, SHIELD_BADGES } from "./gauge-effects";
import type { LaneHeights } from "./lane-heights";
import { GATE_TICKS, Oncoming } from "./oncoming";
import { SWAY_TEMPO, TowerView } from "./tower";
import type { FightScene } from "../../../scene/game-view";
import { NEVER } from "../../../simulation/time";

const SINK_SECONDS = 0.35;
const HINT_RADIUS = 0.95;
/** The jump's token stands this far above the feet, which clears the tallest hat. */
const TOKEN_HEIGHT = 2.3;
const GAUGE_X = 1.3;

/** Draws one player's tower, block and character. */
export class Lane {
  /** The middle of its field. */
  x: number = 0;
  hasRing: boolean = false;
  private readonly effects: Record<LaneEffect, ParticleEffect>;
  private readonly shieldBadges: ParticleEffect[];
  private readonly tower: TowerView;
  private readonly oncoming: Oncoming;
  /** See `LaneHeights`. */
  private readonly easedLift: Eased = new Eased(0);
  private readonly easedDrop: Eased = new Eased(0);
  /** It has a new player or a new run, whose place it takes without easing. */
  private isNew: boolean = true;
  private landedAt: number = -1;
  /** The last run's tower, which sinks into the floor as a new run begins. */
  private oldTower: { player: Stacker; view: TowerView; since: number } | null = null;

  constructor(
    private readonly world: World,
    private readonly heights: LaneHeights,
    public character: CharacterView,
    private readonly fight: FightScene | undefined,
  ) {
    this.effects = world.particles.defineAll(laneEffects(world.theme));
    this.shieldBadges = SHIELD_BADGES.map((badge) => world.particles.define(badge));
    this.tower = new TowerView(world);
    this.oncoming = new Oncoming(world, this.effects);
  }

  /** How far above its place in the rules everything in it is drawn. */
  get lift(): number {
    return this.easedLift.value;
  }

  /** The height of the character's feet, before `lift` is added. */
  private get feet(): number {
    return this.character.y - this.lift;
  }

  /** The height at which its gauges stand, before `lift` is added. They keep to the top of the tower. */
  private get level(): number {
    return this.world.camera.standing - this.easedDrop.value;
  }

  /** Hands the lane to another player. */
  setCharacter(character: CharacterView): void {
    this.isNew ||= character !== this.character;
    this.character = character;
  }

  /** Clears away the last run. */
  replace(old: Stacker, fresh: Stacker): void {
    const { time } = this.world.camera;
    this.isNew = true;
    this.oldTower = fresh.score === 0 ? { player: old, view: new TowerView(this.world), since: time } : null;
    if (old.body.x === fresh.body.x && old.body.y === fresh.body.y) return;
    this.effects.bump.play(this.character.x, this.character.y, 1.4);
    this.character.appear(time + 0.1);
  }

  react(event: RunEvent<StackEventType>): void {
    this.fight?.react(event, this.x);
    const { type, x: across, y, amount } = event;
    const { effects, character } = this;
    const { camera } = this.world;
    const x = this.x + across;
    if (type === "jump" || type === "spring" || type === "dive") {
      character.jump();
      if (type !== "dive") effects.puff.play(x, y);
    } else if (type === "land") {
      this.landedAt = camera.time;
      character.squash(camera.time);
      effects.frost.play(x, y, amount);
    } else if (type === "perfect") {
      character.rejoice(camera.time);
      effects.perfect.play(x, y, 0.85 + 0.14 * Math.min(amount, 8));
    } else if (type === "fish") {
      character.rejoice(camera.time);
      effects.splash.play(x, y + 0.4);
    } else if (type === "lift") {
      effects.puff.play(x, y - 0.5, 1.5);
    } else if (type === "hit" || type === "saved") {
      effects.shards.play(x, y, 1, Math.sign(amount));
      if (type === "hit") camera.shake();
    } else if (type === "bump" || type === "rebound" || type === "refund" || type === "clash") {
      if (type === "bump" || type === "refund") character.squash(camera.time);
      effects.bump.play(x, y, clamp(amount / 10, 0.6, 1.4));
    }
  }

  draw(run: StackRun, player: Stacker, between: number, seconds: number, live: boolean): void {
    this.follow(towerTop(player, run.tuning));
    this.drawCharacter(player, between, seconds, live);
    this.world.drawSunk(-this.lift, () => this.drawField(run, player, between, seconds, live));
  }

  /** Moves the lane to where `LaneHeights` wants a tower with this top. */
  private follow(top: number): void {
    const { heights, easedLift, easedDrop } = this;
    const { camera } = this.world;
    if (this.isNew) {
      easedLift.jumpTo(heights.liftFor(top));
      easedDrop.jumpTo(heights.dropFor(top));
      this.isNew = false;
    }
    camera.follow(easedLift, heights.liftFor(top));
    camera.follow(easedDrop, heights.dropFor(top));
    for (const name in this.effects) this.effects[name as LaneEffect].setLift(this.lift);
  }

  private drawCharacter(player: Stacker, between: number, seconds: number, live: boolean): void {
    const { character } = this;
    const { camera } = this.world;
    const { time } = camera;
    const { block, state, body, previous } = player;
    const age = time - this.landedAt;
    const isExpecting = live && player.wait < GATE_TICKS && state === "idle";
    if (block) character.gaze = clamp(block.x, -1, 1);
    else character.gaze = isExpecting ? player.plan.side : 0;
    character.worried = block !== null && state === "idle" && (!player.canJump || block.centreTap === NEVER);
    // It gathers itself as a block comes, but gives away no more of the moment than the block does.
    character.crouch = block && player.canJump && state === "idle" ? smoothstep(4.6, 2.4, Math.abs(block.x)) : 0;
    character.tilt =
      state === "idle" && player.lean !== 0 ? -player.lean * (0.16 + 0.08 * Math.sin(time * SWAY_TEMPO)) : 0;
    character.cheering = player.freeBlocks > 0 || player.finished;
    character.resting = player.resting;
    character.offset = this.x;
    // One that falls from a sunk tower stops at the floor.
    character.lift = Math.max(this.lift, -Math.max(0, lerp(previous.y, body.y, between)));
    // It stays large enough to see when the camera draws far back.
    character.size = live ? 1 : Math.max(1, (character.isProud ? 0.95 : 0.7) / camera.zoomX);
    character.dip = player.freeBlocks > 0 ? 0 : 0.11 * wobble(age);
    character.draw(player, between, camera, seconds);
  }

  private drawField(run: StackRun, player: Stacker, between: number, seconds: number, live: boolean): void {
    const { character, world, oldTower, feet } = this;
    const { time, reducedMotion } = world.camera;
    const top = towerTop(player, run.tuning);
    this.fight?.draw({ run, between, seconds, live }, player, this.x, this.lift);
    this.oncoming.draw(run, player, this.x, between, seconds, live);
    if (player.freeBlocks > 0 && feet > top) {
      world.slabs.add(
        this.x + player.shift,
        top,
        towerBlockAt(player.tower, player.score - 1).width,
        feet - top,
        player.score,
      );
      world.slabs.glow(2);
    }
    const brightest = player.streak > 0 && !reducedMotion ? 4 : 1;
    const glow = brightest * Math.max(0, 1 - (time - this.landedAt) / 0.4);
    this.tower.draw(player, this.x, run.tuning.blockHeight, character.dip, glow, seconds);
    if (oldTower) {
      const standing = 1 - smoothstep(0, SINK_SECONDS, time - oldTower.since);
      if (standing > 0) oldTower.view.draw(oldTower.player, this.x, run.tuning.blockHeight * standing, 0, 0, seconds);
      else this.oldTower = null;
    }
    this.drawShadows(player, top);
    this.drawMarkers(player, between, live);
    this.drawGauges(run, player, live);
  }

  /** The character's shadow falls on the highest thing under it, and stops at that thing's edges. */
  private drawShadows({ block, tower, score, state, shift }: Stacker, top: number): void {
    const { shadow, base } = this.effects;
    const { x, dip } = this.character;
    const y = this.feet;
    const onBlock =
      block !== null &&
      !block.obstacle &&
      state !== "idle" &&
      y >= top + block.height &&
      2 * Math.abs(this.x + block.x - x) < block.width;
    const topBlock = score > 0 && (state !== "out" || y >= top) ? towerBlockAt(tower, score - 1) : null;
    const surface = onBlock ? block : topBlock;
    const underBlock = topBlock ? top : -this.lift;
    const ground = onBlock ? top + block.height : underBlock;
    const nearness = state === "idle" ? 1 : 1 - (y - ground) * 0.18;
    shadow.show(x, ground - dip, nearness, nearness);
    if (surface) {
      const middle = this.x + surface.x + (onBlock ? 0 : shift);
      const half = surface.width * 0.46;
      shadow.confine(middle - half, middle + half);
    } else shadow.confine(-99, 99);
    if (score > 0) base.show(this.x + towerBlockAt(tower, 0).x, -this.lift, 1, 1);
    else base.hide();
  }

  /** Beside the tower: the fish in a row. */
  private drawGauges({ tuning }: StackRun, player: Stacker, live: boolean): void {
    const { sockets, fish } = this.effects;
    this.showPips(sockets, live && player.fish > 0 ? fishPerShield(player, tuning) : 0);
    this.showPips(fish, live ? player.fish : 0);
  }

  private showPips(effect: ParticleEffect, count: number): void {
    const from = this.x + GAUGE_X;
    effect.show(from, this.level - 1.1, 1, Math.sign(count));
    effect.confine(from, from + count * PIP_GAP);
  }

  private drawMarkers(player: Stacker, between: number, live: boolean): void {
    const { token, daze, shield, boost, mark, ring } = this.effects;
    const { x } = this.character;
    const y = this.feet;
    const { block } = player;

    const arrival = block && player.canJump && block.centreTap !== NEVER ? Math.min(1, block.age / 10) : 0;
    token.show(x, y + TOKEN_HEIGHT, arrival, Math.ceil(arrival));
    daze.show(x, y, this.character.size, player.resting && !this.character.isProud ? 1 : 0);
    shield.show(x, y, 1, live && player.shields > 0 ? 1 : 0);
    this.shieldBadges.forEach((badge, i) => badge.show(x, y + this.lift, 1, Number(live && i < player.shields)));
    boost.show(x, y, 1, player.freeBlocks > 0 ? 1 : 0);
    // The ring teaches the first blocks, and each new situation.
    const isTaught = this.hasRing || player.lessons > 0 || player.plan.isSafe;
    if (!block || arrival === 0 || !isTaught) {
      mark.hide();
      return ring.hide();
    }
    mark.show(x, y + 0.68, HINT_RADIUS, arrival);
    ring.show(x, y + 0.68, HINT_RADIUS + Math.max(0, block.centreTap - block.age + 1 - between) / 50, arrival);
  }
}
