import { vector } from "../../../../physics/vector";
import { emit } from "../../../../simulation/events";
import { actAge, beginAct } from "../../../../simulation/fight";
import { TICK, ticksIn } from "../../../../simulation/time";
import { topOf, wrap } from "../entities";
import type { ClimbRun } from "../state";
import { glide, hang, strike, tryStomp } from "./moves";
import type { BossRules, Fighter } from "./state";
import { clamp } from "../../../../physics/scalar";

const HOME = 7;
/** The beam's half width, and the heights of the feet from which a leap out of it reaches him, and counts double. */
export const BEAM = { reach: 0.85, enough: 3.4, high: 4.6 };
/** The beam stays this near the middle, so that a leap out of it need not cross the edge of the field. */
const BEAM_RANGE = 1.8;
const LEAP_SPEED = 16;
/** By phase: how many boulders come before the beam, how fast that lifts, and how fast it wanders. */
const PHASES = [
  { boulders: 2, lift: 2, wander: 0 },
  { boulders: 3, lift: 2.3, wander: 0.5 },
  { boulders: 4, lift: 2.6, wander: 0.9 },
];
const BOULDER_TICKS = ticksIn(900);
const WARMING_TICKS = ticksIn(1100);
const BEAM_TICKS = ticksIn(5000);

function shineBeam(run: ClimbRun, player: Fighter): void {
  const { fight, body } = player;
  const { lift, wander } = PHASES[fight.phase - 1]!;
  glide(fight, BEAM_RANGE * fight.heading, HOME, wander);
  const isInside = Math.abs(wrap(body.x - fight.x, run.tuning)) < BEAM.reach && body.y < HOME && !player.flight;
  if (isInside && fight.flungFrom === null && player.cloud === null) {
    if (!fight.isLifted) emit(run, "bossOpen", player, body);
    fight.isLifted = true;
    body.bounce.y = 0;
    body.velocity.y = lift + (run.tuning.climbGravity * TICK) / 2;
    if (topOf(body) > HOME) strike(run, player, "ufo", vector(fight.x, HOME));
  } else if (fight.isLifted) {
    fight.isLifted = false;
    fight.flungFrom = body.y;
    body.velocity.y = LEAP_SPEED;
    emit(run, "flap", player, body);
  }
  const isOver = actAge(run, fight) >= BEAM_TICKS && !fight.isLifted;
  if (isOver) beginAct(run, player, "wait", "bossMiss");
}

/**
 * He rides a saucer, too high for any bounce, and drops boulders. Then its beam lifts whoever is in it, and swallows
 * them at the top. A climber who steps out of it sooner is flung up, and can come down on his head.
 */
export const MAMMOTH: BossRules = {
  home: HOME,
  step(run, player) {
    const { fight, body } = player;
    const age = actAge(run, fight);
    if (body.bounce.y > 0) fight.flungFrom = null;
    if (fight.act === "move") {
      glide(fight, body.x, HOME, 4);
      if (age > PHASES[fight.phase - 1]!.boulders * BOULDER_TICKS + BOULDER_TICKS / 2) {
        fight.heading = fight.x > 0 ? -1 : 1;
        beginAct(run, player, "tell", "bossTell");
      } else if (age > 0 && age % BOULDER_TICKS === 0) hang(run, player, fight.x, HOME - 0.9, 10);
    } else if (fight.act === "tell") {
      glide(fight, clamp(fight.x, -BEAM_RANGE, BEAM_RANGE), HOME, 3);
      if (age >= WARMING_TICKS) beginAct(run, player, "attack", "bossAttack");
    } else shineBeam(run, player);
    if (fight.flungFrom !== null) tryStomp(run, player, fight.flungFrom >= BEAM.high);
  },
  aim({ tuning }, { fight, body }) {
    const side = wrap(body.x - fight.x, tuning) < 0 ? -1 : 1;
    const outside = fight.x + 2.4 * side;
    if (fight.flungFrom !== null) return { x: fight.x };
    if (fight.isLifted) return { x: body.y > BEAM.high - 0.35 ? outside : fight.x };
    return { x: fight.act === "attack" ? fight.x : fight.x + 1.8 * side };
  },
};
