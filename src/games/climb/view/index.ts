import { vector, type Vector } from "../../../physics/vector";
import { FIELD, SPLASH_FLOOR } from "../../../scene/camera";
import { approach, settle } from "../../../scene/easing";
import type { FightScene, Frame, GameView, ViewContext } from "../../../scene/game-view";
import type { ParticleEffect } from "../../../scene/particles";
import type { CharacterView } from "../../../scene/character-view";
import type { World } from "../../../scene/world";
import type { RunEvent } from "../../../simulation/events";
import { reactionsBy } from "../reactions";
import { BOUNCE_EVENTS } from "../rules/kinds";
import type { Climber, ClimbEventType, ClimbRun } from "../rules/state";
import { Badges } from "./badges";
import { ClimberView } from "./climber";
import { worldEffects, type WorldEffect } from "./effects";
import type { ClimbModels } from "./models";
import { drawPlatforms } from "./platforms";
import { Props } from "./props";
import { ARENA } from "../rules/fight";

/** The scenery takes a climb so much more slowly than a tower that the last zone comes at about 1,900 m. */
export const PACE = 0.08;
/** What a rival's deeper line leaves to be seen above the leader, at the least. */
const HEADROOM = 5.4;

const MELT_RATE = 20;

/** The effect of each event. */
const EFFECT_FOR: Partial<Record<ClimbEventType, WorldEffect>> = {
  ...reactionsBy("effect"),
  flap: "puff",
  fish: "sparkle",
  stomp: "stars",
  splat: "stars",
  blocked: "puff",
  bump: "puff",
  milestone: "fireworks",
  finish: "fireworks",
  monsterEnding: "stars",
};

/** The camera eases, so in a fast flight it has to look ahead, or the character would outrun it. */
function leadOf({ players }: ClimbRun): number {
  let lead = 0;
  for (const { flight, body } of players) {
    if (flight && flight.kind !== "balloon") lead = Math.max(lead, 0.15 * (body.velocity.y - 8));
  }
  return lead;
}

export class ClimbView implements GameView<ClimbRun> {
  readonly players: CharacterView[];
  readonly opponents: CharacterView[];
  private readonly world: World;
  private readonly badges: Badges | null;
  private readonly props: Props;
  private readonly fight: FightScene | undefined;
  protected readonly climbers: ClimberView[];
  private readonly effects: Record<WorldEffect, ParticleEffect>;
  /** It follows the line a moment behind. */
  private meltedUpTo: number = 0;

  constructor({ world, players, opponents, createFight }: ViewContext, models: ClimbModels) {
    this.world = world;
    world.camera.setBlockHaze(0.2, 0.8);
    this.effects = world.particles.defineAll(worldEffects(world.theme));
    this.climbers = players.map((createCharacter) => new ClimberView(world, models, createCharacter));
    this.badges = players.length > 1 ? new Badges(world.particles) : null;
    this.fight = createFight?.(world);
    this.props = new Props(world, models, this.badges);
    this.players = this.climbers.map(({ character }) => character);
    this.opponents = opponents.map((createCharacter) => createCharacter(true));
  }

  middleOf(player: number): number {
    return this.climbers.length === 1 ? 0 : (player - 0.5) * this.world.camera.wall;
  }

  edge({ tuning }: ClimbRun): number {
    return tuning.climbWidth / 2;
  }

  reached(run: ClimbRun): number {
    return run.players[0]!.tally.height;
  }

  finishHeight({ course }: ClimbRun): number {
    return course.finish!;
  }

  /** In the mist, under the climber. */
  bossPlace({ players, line }: ClimbRun): Vector {
    return vector(0.6 * players[0]!.body.x, line - 1.2);
  }

  aim(run: ClimbRun, shot: "splash" | "play" | "results"): void {
    const { camera } = this.world;
    const { halfHeight } = camera;
    const depth = run.players.length > 1 ? run.tuning.rivalDepth : run.tuning.lossDepth;
    const sight = run.players[0]!.fight ? ARENA.sight : depth + HEADROOM;
    const zoom = Math.min(1, (2 * halfHeight) / sight, camera.halfWidth / this.edge(run));
    camera.setBounds(this.edge(run), PACE);
    // A tall screen keeps some room under the line for thumbs, and never shows more than `sight` above it.
    const lineAt = Math.max(-halfHeight + 0.45 * (halfHeight - FIELD.height / 2), halfHeight - run.tuning.sight * zoom);
    camera.goal.altitude = camera.sceneryRise(Math.max(0, run.line));
    camera.goal.spread = 1;
    if (shot === "splash") camera.aim(0, SPLASH_FLOOR, 1);
    else camera.aim(run.line + leadOf(run), lineAt, zoom);
  }

  draw({ run, opponents, between, seconds, live }: Frame<ClimbRun>): void {
    const { climbers, effects } = this;
    const { camera } = this.world;
    if (this.meltedUpTo !== run.line)
      this.meltedUpTo = Math.min(run.line, settle(this.meltedUpTo, run.line, approach(MELT_RATE, seconds)));
    // The floor, too, bears nobody once the line is above it.
    camera.sinkFloor(run.line > 0, seconds);
    this.badges?.clear();
    drawPlatforms(this.world, run, between, this.meltedUpTo, this.badges);
    this.props.draw(run, between);
    if (run.players[0]!.fight) this.fight?.draw({ run, between, seconds, live }, run.players[0]!, 0, 0);
    for (let i = 0; i < climbers.length; i++) {
      // Rivals start on one spot. They are drawn a little apart until they have had time to part.
      if (climbers.length > 1)
        climbers[i]!.character.offset = (i - 0.5) * (run.isSplash ? 1.2 : Math.max(0.2, 1.2 - run.tick / 200));
      climbers[i]!.draw(run, run.players[i]!, between, seconds, live ? null : this.middleOf(i));
      const { character } = climbers[i]!;
      if (run.players[i]!.state !== "out" && !character.isPosing)
        this.badges?.show(i, character.x + (i - 0.5) * 1.1, character.y + 1.45);
    }
    for (let i = 0; i < this.opponents.length; i++) {
      const opponent = opponents[i]!;
      if (opponent.slot >= 0 && !(opponent.player as Climber).captor)
        this.opponents[i]!.draw(opponent.player, opponent.between, camera, seconds);
    }

    const width = camera.wall / (FIELD.width / 2);
    effects.mist.show(0, run.line, width, Math.min(1, run.line));
    effects.walls.show(
      0,
      -camera.floor / camera.zoom,
      width,
      live && camera.halfWidth > camera.zoom * camera.wall ? 1 : 0,
    );
    effects.milestone.show(0, run.players[0]!.nextMilestone, 1, run.course.finish === null ? 1 : 0);
  }

  react(event: RunEvent<ClimbEventType>): void {
    const { type, player, x, y } = event;
    if (player === 0) this.fight?.react(event, 0);
    const { character } = this.climbers[player]!;
    const { camera } = this.world;
    const effect = EFFECT_FOR[type];
    if (effect) this.effects[effect].play(x, y, type === "break" ? 1.5 : 1);
    if (BOUNCE_EVENTS.has(type) || type === "trampoline") character.squash(camera.time);
    if (type === "throw" || type === "flap") character.jump();
    if (type === "monsterEnding") camera.shake();
  }

  replace(old: ClimbRun, fresh: ClimbRun): void {
    const { camera } = this.world;
    if (!old.isSplash) for (const character of [...this.players, ...this.opponents]) character.appear(camera.time);
    // The run starts at once, so there is no time to ease down from far above, or up to a head start.
    if (old.line > 0 || fresh.line > 0) camera.cutNext();
  }
}
