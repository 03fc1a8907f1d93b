import { halt, integrate } from "../../../physics/body";
import { SKIN, slide } from "../../../physics/slide";
import { GROUND_NORMAL } from "../../../physics/sweep";
import { addScaled, dot, vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { TICK } from "../../../simulation/time";
import { leapOf } from "./block";
import { FLOOR, solidsNear } from "./field";
import type { Stacker, StackRun } from "./state";

/** Spends the jump flag, if there is one to spend. Any other tap is forgotten. */
export function tryJump(run: StackRun, player: Stacker): void {
  const { block } = player;
  if (!player.canJump) return;
  player.canJump = false;
  // Even a tap that follows the hit is timed, so that the results can say how late it was.
  player.tapError = block ? block.age - block.centreTap : run.tick - player.centreTick;
  if (block) leapOf(player).onTap(run, player, block);
}

function move({ tuning }: StackRun, player: Stacker): void {
  const travel = vector();
  integrate(player.body, TICK, tuning.maxFallSpeed, travel);
  slide(
    player.body,
    travel,
    TICK,
    solidsNear(player, (Math.abs(travel.x) + Math.abs(travel.y)) * TICK + SKIN, tuning),
    player.contacts,
  );
}

/** One tick of a penguin that is still in the game. */
export function standOrFly(run: StackRun, player: Stacker): void {
  const { body, contacts } = player;
  // A standing penguin cannot move, so it needs no physics.
  if (player.state === "idle" && body.jump.y === 0) return;
  move(run, player);
  const grounded = contacts.count > 0 && contacts.items[0]!.normal.y >= GROUND_NORMAL;
  player.state = grounded ? "idle" : body.velocity.y > 0 ? "jumping" : "falling";
  if (grounded) body.velocity.x = 0;
  if (grounded && player.practising) {
    player.practising = false;
    player.canJump = player.wasEarly = true;
    player.tapError = null;
    emit(run, "refund", player, body);
  }
}

/** One tick of a knocked-off penguin: it bounces off the walls and the tower until it lies on the floor. */
export function tumble(run: StackRun, player: Stacker): void {
  const { bounciness, tumbleSpeed, restSpeed } = run.tuning;
  const { body, contacts } = player;
  move(run, player);
  for (let i = 0; i < contacts.count; i++) {
    const { normal, velocity, point, solid } = contacts.items[i]!;
    const impact = -dot(velocity, normal);
    if (impact >= restSpeed) emit(run, "bump", player, point, impact);
    if (solid === FLOOR && impact < restSpeed) {
      halt(body);
      player.resting = true;
      return;
    }
    const speed = normal.x === 0 ? impact * bounciness : Math.max(impact * bounciness, tumbleSpeed);
    addScaled(body.bounce, normal, speed / TICK);
  }
}
