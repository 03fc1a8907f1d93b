import { emit } from "../../../../simulation/events";
import { actAge, beginAct, hurtBoss } from "../../../../simulation/fight";
import { randomFor } from "../../../../simulation/random";
import { TICK, ticksIn } from "../../../../simulation/time";
import { topOf } from "../entities";
import type { ClimbRun } from "../state";
import { glide, hang, overlaps, REACH } from "./moves";
import type { BossRules, ClimbFight, Fighter } from "./state";

const HOME = 6;
/** The heights of the whirls' middles, and their radius. */
export const WHIRLS = { entry: 5.2, exit: 9.6, radius: 0.75 };
const BALL_FALL_SPEED = 8;
/** After a hit he attacks first, so that the new whirl is not in the way of that. */
const REOPENING = { afterMiss: ticksIn(1500), afterHit: ticksIn(3200) };
/** How far from his middle a snowball is still on his head. */
const HEAD = 0.4;
/** By phase: how fast he paces, and for how long he rests after an attack. */
const PACING = [
  { speed: 1.7, ticks: ticksIn(3400) },
  { speed: 2.1, ticks: ticksIn(2900) },
  { speed: 2.5, ticks: ticksIn(2900) },
];
/** He attacks this soon after a rest or a hit, so that even a player who never misses has to dodge. */
const MOVE_TICKS = ticksIn(700);
const SWISH_TICKS = ticksIn(500);

/** Closes the pair of whirls. The next opens elsewhere, with its entry on the other side. */
function moveWhirls({ tick }: ClimbRun, fight: ClimbFight): void {
  const random = randomFor(fight.phase, fight.pairs++);
  const entry = (fight.pairs % 2 ? -1 : 1) * (1.2 + 2.2 * random());
  fight.whirls = {
    entry,
    exit: -Math.sign(entry) * 1.8 * random(),
    opensAt: tick + REOPENING[fight.act === "hurt" ? "afterHit" : "afterMiss"],
    ball: null,
  };
}

function followSnowball(run: ClimbRun, player: Fighter): void {
  const { fight } = player;
  const { entry, exit, opensAt, ball } = fight.whirls;
  const { radius } = WHIRLS;
  if (ball === null) {
    const mouth = { x: entry, y: WHIRLS.entry - radius, width: 2 * radius, height: 2 * radius };
    const caught = run.tick >= opensAt && player.snowballs.find((each) => overlaps(run, each, mouth));
    if (!caught) return;
    player.snowballs = player.snowballs.filter((each) => each !== caught);
    fight.whirls = { ...fight.whirls, ball: WHIRLS.exit };
    return emit(run, "bossOpen", player, { x: entry, y: WHIRLS.entry });
  }
  fight.whirls = { ...fight.whirls, ball: ball - BALL_FALL_SPEED * TICK };
  if (ball > topOf(fight)) return;
  const [miss, at] = [Math.abs(exit - fight.x), { x: exit, y: ball }];
  if (miss < fight.width / 2 + run.tuning.ballSize / 2) hurtBoss(run, player, at, miss <= HEAD ? 2 : 1, miss <= HEAD);
  else if (ball > HOME - 1) return;
  else emit(run, "bossMiss", player, at);
  moveWhirls(run, fight);
}

/** In the first phase a whirl falls on the climber. In the second one falls on each side, and in the third all three do. */
function flingWhirls(run: ClimbRun, player: Fighter): void {
  const { body, fight } = player;
  for (const offset of [[0], [-2, 2], [-3, 0, 3]][fight.phase - 1]!) hang(run, player, body.x + offset, HOME - 0.4, 7);
}

/**
 * He paces out of reach, bats away whatever is thrown at him, and flings dark whirls with his tail. A snowball that
 * goes into the blue whirl falls out of its twin, above his path. A pair takes one snowball, and then moves.
 */
export const FOX: BossRules = {
  home: HOME,
  step(run, player) {
    const { fight } = player;
    const { speed, ticks } = PACING[fight.phase - 1]!;
    const age = actAge(run, fight);
    if (fight.pairs === 0) moveWhirls(run, fight);
    if (fight.heading * fight.x >= REACH) fight.heading = -fight.heading;
    glide(fight, fight.heading * REACH, HOME, speed);
    if (fight.act === "attack" && age >= ticks) beginAct(run, player, "move");
    else if (fight.act === "move" && age >= MOVE_TICKS) beginAct(run, player, "tell", "bossTell");
    else if (fight.act === "tell" && age >= SWISH_TICKS) {
      flingWhirls(run, player);
      beginAct(run, player, "attack", "bossAttack");
    }
    followSnowball(run, player);
  },
  aim({ tick, tuning }, { fight, body, snowballs }) {
    const { entry, exit, opensAt, ball } = fight.whirls;
    const rise = Math.max(0, WHIRLS.entry - WHIRLS.radius - body.y - body.height) / tuning.ballSpeed;
    const seconds = rise + (WHIRLS.exit - topOf(fight)) / BALL_FALL_SPEED;
    const then = fight.x + fight.heading * PACING[fight.phase - 1]!.speed * seconds;
    const isReady = tick >= opensAt && ball === null && snowballs.length === 0 && body.y < WHIRLS.entry - WHIRLS.radius;
    return {
      x: entry,
      throws: isReady && Math.abs(body.x - entry) < WHIRLS.radius && Math.abs(then - exit) < 0.8 * HEAD,
    };
  },
};
