import { integrate } from "../../../physics/body";
import { crossed, type Mover } from "../../../physics/crossing";
import { clamp } from "../../../physics/scalar";
import { SKIN } from "../../../physics/slide";
import { addScaled, vector } from "../../../physics/vector";
import { STEER_LEVELS } from "../../../simulation/input";
import { TICK } from "../../../simulation/time";
import type { Climber, ClimbRun } from "./state";
import { wrap } from "./entities";
import type { ClimbTuning } from "./tuning";

/** The sideways acceleration for one tick: towards the speed that the steering `level` asks for, or coasting to a stop. */
export function steer(speed: number, level: number, tuning: ClimbTuning): number {
  const most = level === 0 ? tuning.coasting : tuning.steerGain;
  return clamp(((level / STEER_LEVELS) * tuning.steerSpeed - speed) / TICK, -most, most);
}

export function move({ body, previous, steering }: Climber, tuning: ClimbTuning): void {
  body.jump.x = steer(body.velocity.x, steering, tuning);
  const travel = vector();
  integrate(body, TICK, tuning.climbFallSpeed, travel);
  addScaled(body, travel, TICK);
  // When the body wraps to the other side, its previous place moves with it, so that the sweep stays one short line.
  const shift = wrap(body.x, tuning) - body.x;
  body.x += shift;
  previous.x += shift;
}

/** Whether this tick's move met a thing, on whichever side of the field that is nearer. */
export function touches({ tuning }: ClimbRun, player: Climber, thing: Mover): boolean {
  const { body, previous } = player;
  const apart = thing.x - body.x;
  return crossed(body, previous, thing, wrap(apart, tuning) - apart, TICK, player.contact);
}

/** Puts the feet on a surface, and throws the penguin up from it at a speed in the next tick. */
export function launch(player: Climber, surface: number, speed: number): void {
  const { body } = player;
  body.y = surface + SKIN;
  body.velocity.y = 0;
  body.bounce.y = speed / TICK;
  player.cloud = null;
  player.bounces++;
}
