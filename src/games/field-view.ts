import { vector, type Vector } from "../physics/vector";
import { FIELD, HOME, SPLASH_FLOOR } from "../scene/camera";
import type { CharacterView } from "../scene/character-view";
import type { Frame, GameView, Shot, ViewContext } from "../scene/game-view";
import type { World } from "../scene/world";
import type { EventType, RunEvent } from "../simulation/events";
import type { Run } from "../simulation/run";

/**
 * A start for the view of a game that is played in one fixed field, which is `FIELD.width` wide and stands on the
 * floor. It points the camera and draws the players, ghosts and rivals. The game draws the rest.
 */
export abstract class FieldView<R extends Run> implements GameView<R> {
  readonly players: CharacterView[];
  readonly opponents: CharacterView[];
  protected readonly world: World;

  constructor({ world, players, opponents }: ViewContext) {
    this.world = world;
    this.players = players.map((createCharacter) => createCharacter(false));
    this.opponents = opponents.map((createCharacter) => createCharacter(false));
  }

  protected abstract drawField(frame: Frame<R>): void;

  abstract react(event: RunEvent<EventType<R>>, run: R): void;

  middleOf(player: number): number {
    return this.players.length === 1 ? 0 : (player - 0.5) * (FIELD.width / 2);
  }

  edge(): number {
    return FIELD.width / 2;
  }

  reached(): number {
    return 0;
  }

  finishHeight(): number {
    return 0;
  }

  bossPlace(): Vector {
    return vector();
  }

  aim(_run: R, shot: Shot): void {
    this.world.camera.aim(0, shot === "splash" ? SPLASH_FLOOR : HOME, 1);
  }

  draw(frame: Frame<R>): void {
    const { run, opponents, between, seconds } = frame;
    const { camera } = this.world;
    this.drawField(frame);
    this.players.forEach((character, i) => character.draw(run.players[i]!, between, camera, seconds));
    opponents.forEach((opponent, i) => {
      if (opponent.slot >= 0) this.opponents[i]!.draw(opponent.player, opponent.between, camera, seconds);
    });
  }

  replace(): void {
    for (const character of [...this.players, ...this.opponents]) character.appear(this.world.camera.time);
  }
}
