import { isPair } from "../block";
import { planBlock } from "../course";
import { touchOf } from "../landing";
import { bounceOff, distanceBehind, LEAST_TELL, shoot } from "./moves";
import type { BossRules } from "./state";

/** Each time that he bats a block back, it is this many times as fast. */
const QUICKENING = 1.1;
const LONGEST_RALLY = 3;

/**
 * A landing in a block's middle kicks it back at him. From the second phase he bats it back, and each kick of the rally
 * hurts more than the last. `combo` counts its kicks.
 */
export const WALRUS: BossRules = {
  opening: {},
  choose(_, { fight }, plan) {
    fight.combo = 0;
    return { plan, role: null };
  },
  collide(run, player, block) {
    const { fight, plan } = player;
    if (block.obstacle || isPair(player, block) || touchOf(player, block) !== "land") return false;
    if (Math.abs(distanceBehind(player, block)) > run.tuning.perfectRange) return false;
    bounceOff(run, player, block, true);
    shoot(run, player, block, ++fight.combo, fight.combo === LONGEST_RALLY);
    if (fight.combo === fight.phase) return true;
    const batted = planBlock("plain", block.width, plan.topSpeed * QUICKENING, run.tuning);
    fight.queued = { plan: { ...batted, side: plan.side, pace: plan.pace, wait: LEAST_TELL }, role: "rally" };
    return true;
  },
};
