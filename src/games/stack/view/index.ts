import type { Opponent } from "../../../activity/opponent";
import { vector, type Vector } from "../../../physics/vector";
import { FIELD, HOME, SPLASH_FLOOR } from "../../../scene/camera";
import type { Frame, GameView, Shot, ViewContext } from "../../../scene/game-view";
import { times } from "../../../scene/geometry";
import type { ParticleEffect } from "../../../scene/particles";
import type { CharacterView } from "../../../scene/character-view";
import type { World } from "../../../scene/world";
import type { RunEvent } from "../../../simulation/events";
import { isDone } from "../../../simulation/run";
import { towerTop, type Stacker, type StackEventType, type StackRun } from "../rules/state";
import { GHOST_PILLAR } from "./effects";
import { Lane } from "./lane";
import { LaneHeights } from "./lane-heights";

const JUMP_FOLLOWED = 0.2;
/** A tall screen has room for a closer view, and src/ui/page.css raises the prompt to match. */
const SPLASH_ZOOM = { least: 1.55, most: 1.95, gain: 0.1 };
/** The room between two players' fields. */
const GAP = 0.3;
/** Opponents stand on pillars of light, on both sides of the tower. A few keep to these places, and a crowd fills the span. */
const OPPONENT_PLACES = { few: [2.6, 3.8], crowd: { nearest: 1.5, farthest: 4.1 } };

/** The places of the opponents' pillars, from left to right in turn, and the size of those who stand on them. */
function layOutOpponents(slots: number): { places: number[]; size: number } {
  const { few, crowd } = OPPONENT_PLACES;
  const perSide = Math.ceil(slots / 2);
  const sideOf = (slot: number): number => (slot % 2 ? 1 : -1);
  if (perSide <= few.length)
    return { places: times(slots, (slot) => sideOf(slot) * few[slot >> 1]!), size: perSide > 1 ? 0.85 : 1 };
  const gap = (crowd.farthest - crowd.nearest) / (perSide - 1);
  return { places: times(slots, (slot) => sideOf(slot) * (crowd.nearest + (slot >> 1) * gap)), size: Math.min(1, gap) };
}

export class StackView implements GameView<StackRun> {
  readonly players: CharacterView[];
  readonly opponents: CharacterView[];
  protected readonly world: World;
  protected readonly lanes: Lane[];
  protected readonly heights: LaneHeights;
  private readonly pillars: { x: number; effect: ParticleEffect }[];

  constructor({ world, players, opponents, slots, createFight }: ViewContext) {
    this.world = world;
    this.heights = new LaneHeights(world.camera);
    world.camera.setBlockHaze(0.58, 0);
    const { places, size } = layOutOpponents(slots);
    this.pillars = places.map((x) => ({ x, effect: world.particles.define(GHOST_PILLAR) }));
    this.opponents = opponents.map((createCharacter) => Object.assign(createCharacter(false), { size }));
    this.lanes = players.map(
      (createCharacter) => new Lane(world, this.heights, createCharacter(false), createFight?.(world)),
    );
    this.players = this.lanes.map(({ character }) => character);
  }

  middleOf(player: number): number {
    return this.lanes[player]!.x;
  }

  liftOf(player: number): number {
    return this.lanes[player]!.lift;
  }

  /** Those who have a lane. */
  protected playersIn(run: StackRun): readonly Stacker[] {
    return run.players;
  }

  edge({ tuning }: StackRun): number {
    return (this.lanes.length * (tuning.fieldWidth + GAP) - GAP) / 2;
  }

  reached(run: StackRun): number {
    return Math.max(0, ...this.playersIn(run).map((player) => towerTop(player, run.tuning)));
  }

  /** The line sinks with the leader's tower, so that the leader is seen to cross it. */
  finishHeight({ course, tuning }: StackRun): number {
    return course.finish! * tuning.blockHeight + Math.min(...this.lanes.map(({ lift }) => lift));
  }

  /** Above the side from which the next thing comes. */
  bossPlace(run: StackRun): Vector {
    const { plan, passed } = run.players[0]!;
    return vector(3 * (plan.obstacles[passed] ?? plan).side, this.heights.shown + 2.9);
  }

  aim(run: StackRun, shot: Shot, record: number): void {
    const { camera } = this.world;
    const top = this.reached(run);
    camera.nearness = this.lanes.length === 1 && !run.players[0]!.fight ? camera.closeZoom : 1;
    const zoom = Math.min(camera.nearness, camera.halfWidth / this.edge(run));
    if (shot === "play") this.heights.fit(this.playersIn(run), run.tuning, zoom);
    else this.heights.release(top);
    const { shown } = this.heights;
    camera.goal.altitude = shown;
    camera.goal.spread = shot === "splash" ? 1 : this.edge(run) / 4.5;
    if (shot === "splash") camera.aim(top, SPLASH_FLOOR, this.splashZoom());
    else if (shot === "play") camera.aim(shown + this.riseWith(run, top), HOME, zoom);
    else camera.frame(Math.max(top, record) + 1, Math.min(1, zoom), run.outcome === "finished" ? 1.3 : 0);
  }

  private splashZoom(): number {
    const { least, most, gain } = SPLASH_ZOOM;
    return this.lanes.length > 1
      ? 1.3
      : Math.min(most, least + gain * (this.world.camera.halfHeight - FIELD.height / 2));
  }

  /** The camera rises a little with a lone player's jump, which moves the near things against the far. */
  private riseWith(run: StackRun, top: number): number {
    const players = this.playersIn(run);
    const follows = players.length === 1 && !isDone(players[0]!) && !this.world.camera.reducedMotion;
    return follows ? JUMP_FOLLOWED * (players[0]!.body.y - top) : 0;
  }

  draw({ run, opponents, between, seconds, live, hasRing }: Frame<StackRun>): void {
    const { lanes } = this;
    const { camera } = this.world;
    // On the splash two players stand side by side, and they part as the camera draws back to show both fields.
    const apart =
      lanes.length === 1
        ? 0
        : Math.max(0.7, (((run.tuning.fieldWidth + GAP) / 2) * (camera.spread - 1)) / (this.edge(run) / 4.5 - 1));
    lanes.forEach((lane, i) => {
      lane.x = i === 0 ? -apart : apart;
      lane.hasRing = hasRing;
      lane.draw(run, run.players[i]!, between, seconds, live);
    });
    for (const { effect } of this.pillars) effect.hide();
    opponents.forEach((opponent, i) => {
      if (opponent.slot >= 0) this.drawOpponent(i, opponent, seconds);
    });
  }

  private drawOpponent(index: number, { timeline, between, slot }: Opponent, seconds: number): void {
    const { players, tuning } = timeline.run as StackRun;
    const player = players[0]!;
    const character = this.opponents[index]!;
    const { x, effect } = this.pillars[slot]!;
    character.offset = player.state === "out" ? x - player.body.x * 0.8 : x;
    character.resting = player.resting;
    character.draw(player, between, this.world.camera, seconds);
    effect.show(x, towerTop(player, tuning), character.size, Math.min(1, player.score));
  }

  react(event: RunEvent<StackEventType>): void {
    this.lanes[event.player]!.react(event);
  }

  replace(old: StackRun, fresh: StackRun): void {
    this.heights.reset();
    this.lanes.forEach((lane, i) => lane.replace(old.players[i]!, fresh.players[i]!));
  }
}
