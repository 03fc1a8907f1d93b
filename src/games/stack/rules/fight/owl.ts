import { hurtBoss } from "../../../../simulation/fight";
import { ticksIn } from "../../../../simulation/time";
import { touchOf } from "../landing";
import type { Block } from "../state";
import { arrivalOf, chanceIn, dismiss, distanceBehind, reshape } from "./moves";
import { GAINS, type BossRules } from "./state";
import { emit } from "../../../../simulation/events";

const SIZE = { width: 1.3, height: 0.8 };
/** How far from her middle a hit is still on her belly. */
const BELLY = 0.42;
const HARM = { wing: 1, belly: 2 };
/** From a tap until the head reaches her. */
const REACH_TICKS = 3;
/** She keeps her eyes open for at most this many passes in a row. */
const MOST_STARES = 2;
const FEINT_AFTER = ticksIn(250);

/** Whether her eyes are shut. In a feint they are the other way until she has hovered for a moment. */
export function isDozing({ role, age, motion }: Block, isFeint: boolean): boolean {
  return (role === "doze") !== (isFeint && age < motion.cruise + FEINT_AFTER);
}

/**
 * She flies overhead in place of each decoy. With her eyes open her claws are out. With her eyes shut she can be jumped
 * into. From the second phase she may hover first, and change her mind. `pick` is 1 for such a feint, and `combo`
 * counts her stares in a row.
 */
export const OWL: BossRules = {
  opening: { before: ["decoy"] },
  choose(_, { fight }, plan) {
    if (plan.obstacles[0]?.kind !== "decoy") return { plan, role: null };
    const random = chanceIn(fight);
    const dozes = fight.combo === MOST_STARES || (fight.combo > 0 && random() < 0.6) || random() < 0.25;
    fight.combo = dozes ? 0 : fight.combo + 1;
    // In the second phase she only nods off. In the third she also wakes up.
    fight.pick = Number(fight.phase > (dozes ? 1 : 2) && random() < 0.6);
    return { plan, role: dozes ? "doze" : "stare" };
  },
  shape(run, player, block) {
    if (!block.role) return;
    reshape(run, block, SIZE.width, SIZE.height, player.fight.pick ? "hesitant" : "plain");
    if (block.role === "doze") block.centreTap = Math.round(arrivalOf(player, block)) - REACH_TICKS;
  },
  collide(run, player, block) {
    const isFeint = player.fight.pick === 1;
    if (block.role && (block.age === 1 || (isFeint && block.age === block.motion.cruise + FEINT_AFTER)))
      emit(run, "bossCharge", player, block, Number(isDozing(block, isFeint)));
    if (block.role !== "doze" || touchOf(player, block) === "clear") return false;
    const isBig = Math.abs(distanceBehind(player, block)) <= BELLY;
    player.body.velocity.y = Math.min(0, player.body.velocity.y);
    dismiss(player, isBig ? GAINS.bigHit : GAINS.hit);
    hurtBoss(run, player, block, isBig ? HARM.belly : HARM.wing, isBig);
    return true;
  },
};
