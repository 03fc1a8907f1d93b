import { vector } from "../../../physics/vector";
import { clamp, lerp } from "../../../physics/scalar";
import { DEPTHS } from "../../../scene/depths";
import { smoothstep } from "../../../scene/easing";
import { POSE, type Figure } from "../../../scene/figures";
import type { CharacterFactory } from "../../../scene/game-view";
import { times } from "../../../scene/geometry";
import type { ParticleEffect } from "../../../scene/particles";
import type { CharacterView } from "../../../scene/character-view";
import type { World } from "../../../scene/world";
import { TICK } from "../../../simulation/time";
import type { Climber, ClimbRun } from "../rules/state";
import { CLIMB_TABLE } from "../rules/tuning";
import { CLIMBER, SNOWBALL } from "./effects";
import type { ClimbModels } from "./models";
import { isOnBalloon } from "../rules/flight";

/** Radians a second at which a climber spins after each way of being knocked out. */
const SPINS: Partial<Record<NonNullable<Climber["ending"]>, number>> = { hole: 14, monster: 7 };
const RISE_SECONDS = 0.5;
/** How far down the free box its cloud comes to rest, and the most that it is enlarged there. */
const RESTING = { share: 1, largest: 1.3 };
const POSING = { share: 0.8, largest: 2 };
/** The height of a character in the tallest hat. */
const TALLEST = 2.2;
const MOST_SNOWBALLS = CLIMB_TABLE.Dangers.snowballs.max;

/** Draws one player's character, with what it carries and throws. */
export class ClimberView {
  character: CharacterView;
  private readonly jetpack: Figure;
  private readonly feather: Figure;
  private readonly effects: Record<keyof typeof CLIMBER, ParticleEffect>;
  private readonly snowballs: ParticleEffect[];
  /** The seconds for which it has been on its cloud. */
  private rested: number = 0;

  constructor(
    private readonly world: World,
    models: ClimbModels,
    createCharacter: CharacterFactory,
  ) {
    this.jetpack = world.figures.add(models.jetpack, DEPTHS.carried);
    this.feather = world.figures.add(models.feather, DEPTHS.carried);
    this.character = createCharacter(true);
    this.effects = world.particles.defineAll(CLIMBER);
    this.snowballs = times(MOST_SNOWBALLS, () => world.particles.define(SNOWBALL));
  }

  /** Under the results, a climber who is out or posing floats back into the picture on a cloud, at `restX`. Otherwise that is null. */
  draw(run: ClimbRun, player: Climber, between: number, seconds: number, restX: number | null): void {
    const { character, effects } = this;
    const { flight, cloud, ending, captor } = player;
    if (player.steering !== 0) character.gaze = clamp(player.steering / 2, -1, 1) * 1.3;
    character.cheering = flight !== null || player.finished;
    character.spin = (ending && SPINS[ending]) ?? 0;
    character.size = captor ? 1 - smoothstep(0.1, 0.8, (run.tick - run.endedAt) * TICK) : 1;
    character.resting = restX !== null && (player.state === "out" || character.isPosing);
    this.rested = character.resting ? this.rested + seconds : 0;
    if (character.resting) this.drawResting(player, restX!, seconds);
    else character.draw(player, between, this.world.camera, seconds);

    const { x, y } = character;
    const jetting = flight?.kind === "jetpack" && !character.resting;
    if (jetting) this.jetpack.show(x, y + 0.05, 1.45);
    if (player.feather && !character.resting) {
      this.feather.show(x + 0.2, y + 1.05, 0.7);
      this.feather.pose[POSE.tilt] = -0.3;
    }
    effects.flame.show(x, y, 1, jetting ? 1 : 0);
    effects.shield.show(x, y, 1, flight && !character.resting ? 1 : 0);
    effects.balloon.show(x, y, 1, isOnBalloon(player) ? 1 : 0);
    if (character.resting) effects.cloud.show(x, y, character.size, 1);
    else effects.cloud.show(x, cloud ?? 0, 1, cloud === null ? 0 : 1);
    effects.daze.show(x, y, character.size, character.resting && !character.isProud && !character.isPosing ? 1 : 0);
    if (y < 4 && y > -0.1 && run.line <= 0) effects.shadow.show(x, 0, 1 - 0.12 * y, 1 - 0.25 * y);
    else effects.shadow.hide();
    for (let i = 0; i < MOST_SNOWBALLS; i++) {
      const ball = player.snowballs[i];
      if (ball)
        this.snowballs[i]!.show(ball.x, ball.previous.y + (ball.y - ball.previous.y) * between + ball.height / 2, 1, 1);
      else this.snowballs[i]!.hide();
    }
  }

  /** It rises into the box that the results leave free, and is no larger than fits in there. */
  private drawResting(player: Climber, x: number, seconds: number): void {
    const { camera } = this.world;
    const { top, height } = camera.resultsArea;
    const { share, largest } = this.character.isPosing ? POSING : RESTING;
    const floor = camera.worldY(top + share * height);
    const size = clamp((camera.worldY(top) - floor) / TALLEST, 0.6, largest);
    const place = vector(x, lerp(camera.bottom - 2.5, floor, smoothstep(0, RISE_SECONDS, this.rested)));
    Object.assign(this.character, { size, gaze: 0, cheering: false });
    this.character.draw({ ...player, previous: place, body: { ...player.body, ...place } }, 0, camera, seconds);
  }
}
