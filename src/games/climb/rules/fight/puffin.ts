import { actAge, beginAct } from "../../../../simulation/fight";
import { TICK, ticksIn } from "../../../../simulation/time";
import { topOf, wrap, type Platform } from "../entities";
import type { ClimbRun } from "../state";
import { glide, hang, isLedge, ledgeUnder, overlaps, strike, tryStomp, wayOnto } from "./moves";
import type { BossRules, Fighter } from "./state";

const HOME = 7.6;
const DIVE_SPEED = 17;
/** How deep her beak goes into a ledge. */
const SUNK = 0.75;
/** By phase: how long she follows the climber, takes aim, and stays stuck. */
const TIMES = [
  { following: 2300, aiming: 1100, stuck: 3800 },
  { following: 2900, aiming: 950, stuck: 3400 },
  { following: 2900, aiming: 850, stuck: 3100 },
];
/** She sees stars for this long after she has struck a ledge, and a stomp then counts double. */
export const DAZED_TICKS = ticksIn(2000);

function dive(run: ClimbRun, player: Fighter): void {
  const { fight } = player;
  const ledge = ledgeUnder(run, fight.x);
  const bottom = ledge ? topOf(ledge) : 0;
  fight.y -= DIVE_SPEED * TICK;
  if (overlaps(run, player.body, { ...fight, width: 0.6 * fight.width, y: Math.max(fight.y, bottom) }))
    strike(run, player, "monster");
  if (fight.y > bottom) return;
  if (!ledge) return beginAct(run, player, "wait", "bossMiss");
  fight.y = bottom - SUNK;
  beginAct(run, player, "open", "bossOpen");
  // The blow shakes an urchin loose, beside the end of the ledge that is nearer to the climber.
  const side = player.body.x < ledge.x ? -1 : 1;
  if (fight.phase === 3) hang(run, player, ledge.x + side * (ledge.width / 2 + 0.6), HOME, 11);
}

/**
 * She follows the climber from above, takes aim, and dives. A dive that strikes a ledge leaves her stuck by the beak,
 * to be stomped. From the second phase she drops urchins as she follows.
 */
export const PUFFIN: BossRules = {
  home: HOME,
  step(run, player) {
    const { fight, body } = player;
    const age = actAge(run, fight);
    const { following, aiming, stuck } = TIMES[fight.phase - 1]!;
    if (fight.act === "move") {
      glide(fight, body.x, HOME, 6);
      if (fight.phase > 1 && age === ticksIn(1000)) hang(run, player, fight.x, HOME - 0.8, 9);
      if (age >= ticksIn(following)) beginAct(run, player, "tell", "bossTell");
    } else if (fight.act === "tell") {
      if (age >= ticksIn(aiming)) beginAct(run, player, "attack", "bossAttack");
    } else if (fight.act === "attack") dive(run, player);
    else if (age >= ticksIn(stuck)) beginAct(run, player, "wait", "bossMiss");
    else tryStomp(run, player, age < DAZED_TICKS);
  },
  threat: ({ act, width }) => (act === "tell" || act === "attack" ? 0.3 * width : 0),
  aim(run, player) {
    const { fight, body } = player;
    const distanceTo = ({ x }: Platform): number => Math.abs(wrap(x - body.x, run.tuning));
    const [nearest] = run.platforms.filter(isLedge).sort((a, b) => distanceTo(a) - distanceTo(b));
    if (fight.act === "open") {
      const ledge = ledgeUnder(run, fight.x)!;
      const [urchin] = fight.drops;
      // It goes round by the end that has no urchin.
      const isBlocked = urchin && body.y < ledge.y && (urchin.x - ledge.x) * (body.x - ledge.x) > 0;
      return { x: isBlocked ? 2 * ledge.x - urchin.x : wayOnto(run, player, ledge, fight.x, true) };
    }
    if (!nearest) return { x: 0 };
    // The way from a ledge's top to the shelter under it is over its edge.
    const isUnder = topOf(body) < nearest.y + 0.1;
    const isOver = distanceTo(nearest) < nearest.width / 2 + 0.5;
    if (isUnder) return { x: nearest.x };
    return { x: isOver ? nearest.x + (body.x < nearest.x ? -1 : 1) * (nearest.width / 2 + 1) : body.x };
  },
};
