import type { Opponent } from "../../../activity/opponent";
import { vector, type Vector } from "../../../physics/vector";
import { FIELD, HOME, SPLASH_FLOOR } from "../../../scene/camera";
import type { Frame, GameView, ViewContext } from "../../../scene/game-view";
import { times } from "../../../scene/geometry";
import type { ParticleEffect } from "../../../scene/particles";
import type { CharacterView } from "../../../scene/character-view";
import type { World } from "../../../scene/world";
import type { RunEvent } from "../../../simulation/events";
import { towerTop, type StackEventType, type StackRun } from "../rules/state";
import { GHOST_PILLAR } from "./effects";
import { Lane } from "./lane";

const JUMP_FOLLOWED = 0.2;
/** A tall screen has room for more, and src/ui/page.css raises the prompt to match. */
const SPLASH_ZOOM = { least: 1.55, most: 1.95, gain: 0.1 };
/** The room between two players' fields. */
const GAP = 0.3;
/** Opponents stand on pillars of light, on both sides of the tower. A few keep to these places, and a crowd fills the span. */
const OPPONENT_PLACES = { few: [2.6, 3.8], crowd: { nearest: 1.5, farthest: 4.1 } };

export class StackView implements GameView<StackRun> {
  readonly players: CharacterView[];
  readonly opponents: CharacterView[];
  protected readonly world: World;
  protected readonly lanes: Lane[];
  private readonly pillars: { x: number; effect: ParticleEffect }[];

  constructor({ world, players, opponents, slots }: ViewContext) {
    this.world = world;
    world.camera.setBounds(99, 1);
    world.camera.setBlockHaze(0.58, 0);
    const { few, crowd } = OPPONENT_PLACES;
    const perSide = Math.ceil(slots / 2);
    const gap = (crowd.farthest - crowd.nearest) / (perSide - 1);
    this.pillars = times(slots, (i) => ({
      x: (i % 2 ? 1 : -1) * (perSide > few.length ? crowd.nearest + (i >> 1) * gap : few[i >> 1]!),
      effect: world.particles.define(GHOST_PILLAR),
    }));
    this.opponents = opponents.map((createCharacter) =>
      Object.assign(createCharacter(false), { size: perSide > few.length ? Math.min(1, gap) : perSide > 1 ? 0.85 : 1 }),
    );
    this.lanes = players.map((createCharacter) => new Lane(world, createCharacter(false)));
    this.players = this.lanes.map(({ character }) => character);
  }

  middleOf(player: number): number {
    return this.lanes[player]!.x;
  }

  edge({ tuning }: StackRun): number {
    return (this.lanes.length * (tuning.fieldWidth + GAP) - GAP) / 2;
  }

  reached({ players, tuning }: StackRun): number {
    return Math.max(players[0]!.score, players.at(-1)!.score) * tuning.blockHeight;
  }

  finishHeight({ course, tuning }: StackRun): number {
    return course.finish! * tuning.blockHeight;
  }

  /** Above the side from which the next thing comes. */
  bossPlace(run: StackRun): Vector {
    const { plan, passed } = run.players[0]!;
    return vector(3 * (plan.obstacles[passed] ?? plan).side, this.reached(run) + 2.9);
  }

  aim(run: StackRun, shot: "splash" | "play" | "results", record: number): void {
    const { camera } = this.world;
    const top = this.reached(run);
    const zoom = Math.min(1, camera.halfWidth / this.edge(run));
    camera.goal.altitude = top;
    camera.goal.spread = shot === "splash" ? 1 : this.edge(run) / 4.5;
    if (shot === "splash") camera.aim(top, SPLASH_FLOOR, this.splashZoom());
    else if (shot === "play") camera.aim(top + this.riseWith(run, top), HOME, zoom);
    else camera.frame(Math.max(top, record) + 1, zoom, run.outcome === "finished" ? 1.3 : 0);
  }

  private splashZoom(): number {
    const { least, most, gain } = SPLASH_ZOOM;
    return this.lanes.length > 1
      ? 1.3
      : Math.min(most, least + gain * (this.world.camera.halfHeight - FIELD.height / 2));
  }

  /** The camera rises a little with a lone player's jump, which moves the near things against the far. */
  private riseWith({ players, outcome }: StackRun, top: number): number {
    const follows = players.length === 1 && outcome === "playing" && !this.world.camera.reducedMotion;
    return follows ? JUMP_FOLLOWED * (players[0]!.body.y - top) : 0;
  }

  draw({ run, opponents, between, seconds, live }: Frame<StackRun>): void {
    const { lanes } = this;
    const { camera } = this.world;
    // On the splash two players stand side by side, and they part as the camera draws back to show both fields.
    const apart =
      lanes.length === 1
        ? 0
        : Math.max(0.7, (((run.tuning.fieldWidth + GAP) / 2) * (camera.spread - 1)) / (this.edge(run) / 4.5 - 1));
    for (let i = 0; i < lanes.length; i++) {
      lanes[i]!.x = i === 0 ? -apart : apart;
      lanes[i]!.draw(run, run.players[i]!, between, seconds, live);
    }
    for (let i = 0; i < this.pillars.length; i++) this.pillars[i]!.effect.hide();
    for (let i = 0; i < opponents.length; i++)
      if (opponents[i]!.slot >= 0) this.drawOpponent(i, opponents[i]!, seconds);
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
    this.lanes.forEach((lane, i) => lane.replace(old.players[i]!, fresh.players[i]!));
  }
}
