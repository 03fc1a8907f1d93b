import { emit } from "../../../../simulation/events";
import { touchOf } from "../landing";
import { aimBehind, chanceIn, distanceBehind, shoot } from "./moves";
import { GAINS, type BossRules } from "./state";

/** A landing takes the flag if it is this far from the block's middle, towards the flag. */
const FLAG_REACH = 0.08;
/** His wind blows a jump this share as far as a level's does, which leaves time to aim for either end. */
const GUST = 0.35;
/** How far each flag bends the tower's top. */
const BEND = 0.45;
/** By the number of flags. */
const HARM = [0, 1, 3, 5];
const MOST_FLAGS = 3;

/**
 * Each block that comes in his wind has a flag on one end. A landing there catches the wind, and bends the tower
 * further away from him. When he runs out of breath, it springs back and throws snow at him. `pick` is the flag's end,
 * with -1 for the front, and `combo` counts the flags.
 */
export const BEAR: BossRules = {
  opening: { wind: "tail" },
  choose(_, { fight }, plan) {
    if (plan.gust === 0) return { plan, role: null };
    // In the first phase every flag is at the back, in the second they take turns, and in the third they are anywhere.
    const isAtFront = [false, fight.met % 2 === 0, chanceIn(fight)() < 0.5][fight.phase - 1];
    fight.pick = isAtFront ? -1 : 1;
    return { plan: { ...plan, gust: GUST * plan.gust }, role: "gale" };
  },
  shape(_, { fight }, block) {
    if (block.role === "gale") aimBehind(block, fight.pick * 0.3 * block.width);
  },
  collide(run, player, block) {
    const { fight } = player;
    const isOnFlag =
      block.role === "gale" &&
      touchOf(player, block) === "land" &&
      fight.pick * distanceBehind(player, block) > FLAG_REACH;
    if (!isOnFlag) return false;
    fight.gain = GAINS.bigHit;
    fight.combo = Math.min(MOST_FLAGS, fight.combo + 1);
    emit(run, "bossCharge", player, player.body, fight.combo);
    return false;
  },
  after(run, player, _, next) {
    const { fight, body } = player;
    const { gust } = fight.move.plan;
    if (fight.combo === 0) return;
    if (next.gust * gust > 0 && fight.combo < MOST_FLAGS)
      return void (player.slide = Math.sign(gust) * BEND * fight.combo);
    shoot(run, player, body, HARM[fight.combo]!, fight.combo === MOST_FLAGS);
    fight.combo = player.slide = 0;
  },
};
