import { clamp } from "../../../../physics/scalar";
import { emit } from "../../../../simulation/events";
import { hurtBoss } from "../../../../simulation/fight";
import { TICK, ticksIn } from "../../../../simulation/time";
import { leapOf } from "../block";
import { planBlock } from "../course";
import { landOn, touchOf } from "../landing";
import { BOUNCE_AND_DIVE } from "../leaps";
import { aimBehind, chanceIn, distanceBehind } from "./moves";
import { GAINS, type BossRules, type StackFight } from "./state";

export const HAT_WIDTH = 0.95;
const HATS_SPEED = 3.4;
/** Her signal: she dives into a hat, and then each swap of two hats takes its time. */
export const HIDING_TICKS = ticksIn(1100);
export const SWAPS = [
  { count: 0, ticks: 0 },
  { count: 2, ticks: ticksIn(520) },
  { count: 4, ticks: ticksIn(360) },
];
const HARM = { hat: 1, third: 3 };

/** The hats' places are -1 at the front, 0, and 1 at the back. Each swap is of the middle hat with the one at a place. */
export function shuffleOf(fight: StackFight): { start: number; swaps: number[] } {
  const random = chanceIn(fight);
  const start = Math.floor(3 * random()) - 1;
  return { start, swaps: Array.from({ length: SWAPS[fight.phase - 1]!.count }, () => (random() < 0.5 ? -1 : 1)) };
}

/** Where a hat is after a swap. */
export function afterSwap(place: number, swap: number): number {
  if (place === 0) return swap;
  return place === swap ? 0 : place;
}

/**
 * Whenever the penguin stands on a springy block, three hats come in place of the next one. She hides in one, and from
 * the second phase shuffles them. A dive onto hers hurts her. `pick` is its place, and `combo` counts such dives in a row.
 */
export const HARE: BossRules = {
  opening: { kind: "springy" },
  choose(run, player, plan) {
    const { fight } = player;
    if (plan.obstacles.length > 0 || leapOf(player) !== BOUNCE_AND_DIVE) return { plan, role: null };
    const { start, swaps } = shuffleOf(fight);
    fight.pick = swaps.reduce(afterSwap, start);
    const hats = planBlock("plain", 3 * HAT_WIDTH, HATS_SPEED, run.tuning);
    // They begin where they were shuffled, wholly inside the field.
    player.lead = Math.ceil(hats.width / (HATS_SPEED * TICK));
    const wait = HIDING_TICKS + swaps.length * SWAPS[fight.phase - 1]!.ticks;
    const kind = plan.kind === "springy" ? plan.kind : hats.kind;
    return { plan: { ...hats, kind, side: plan.side, pace: plan.pace, wait }, role: "hats" };
  },
  shape(_, { fight }, block) {
    if (block.role === "hats") aimBehind(block, fight.pick * HAT_WIDTH);
  },
  collide(run, player, block) {
    const { fight } = player;
    if (block.role !== "hats" || touchOf(player, block) !== "land") return false;
    const place = clamp(Math.round(distanceBehind(player, block) / HAT_WIDTH), -1, 1);
    const previousX = block.previousX - block.heading * place * HAT_WIDTH;
    landOn(run, player, { ...block, previousX, width: HAT_WIDTH }, player.blockContact);
    if (place !== fight.pick) {
      fight.combo = 0;
      emit(run, "bossMiss", player, { x: block.x - block.heading * fight.pick * HAT_WIDTH, y: block.y });
      return true;
    }
    fight.gain = GAINS.bigHit;
    fight.combo = (fight.combo + 1) % 3;
    hurtBoss(run, player, player.body, fight.combo === 0 ? HARM.third : HARM.hat, fight.combo === 0);
    return true;
  },
};
