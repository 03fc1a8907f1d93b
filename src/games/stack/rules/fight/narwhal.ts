import { hurtBoss } from "../../../../simulation/fight";
import { ticksIn } from "../../../../simulation/time";
import { timeBlock } from "../block";
import { touchOf } from "../landing";
import type { StackRun } from "../state";
import { aimAtTop, aimBehind, bounceOff, distanceBehind, queueObstacle, reshape } from "./moves";
import { GAINS, type BossRules, type Fighter } from "./state";

/** He lunges with his back out of the water, and charges low and fast, with only his head and horn out. */
const LUNGE = { width: 1.5, height: 0.7, speed: 4.6 };
const CHARGE = { width: 1, height: 0.5, speed: 8.6 };
/** How far from the middle of his back a landing is still on the blowhole. */
const BLOWHOLE = 0.33;
const HARM = { back: 2, blowhole: 3 };
const TELL = ticksIn(850);

function lunge(run: StackRun, player: Fighter, side: number): void {
  queueObstacle(run, player, { kind: "seal", side, speed: LUNGE.speed }, "lunge", TELL);
}

/**
 * He stays out of reach until a fish is caught, and then lunges for it, so that his back can be landed on. In the
 * second phase he stops to sniff first. In the third he first charges past, horn first.
 */
export const NARWHAL: BossRules = {
  opening: { fish: "back" },
  shape(run, player, block) {
    if (block.role === "lunge") {
      reshape(run, block, LUNGE.width, LUNGE.height, player.fight.phase === 2 ? "hesitant" : "plain");
      aimAtTop(run, player, block);
    } else if (block.role === "charge") {
      reshape(run, block, CHARGE.width, CHARGE.height);
      timeBlock(run, player, block);
    } else if (!block.obstacle) aimBehind(block, player.plan.fish * 0.32 * block.width);
  },
  collide(run, player, block) {
    if (block.role !== "lunge" || touchOf(player, block) !== "land") return false;
    const isBig = Math.abs(distanceBehind(player, block)) <= BLOWHOLE;
    bounceOff(run, player, block, isBig);
    hurtBoss(run, player, player.body, isBig ? HARM.blowhole : HARM.back, isBig);
    return true;
  },
  after(run, player, { role, heading }) {
    if (role === "charge") return lunge(run, player, heading);
    if (!run.events.some((event) => event.type === "fish" && run.players[event.player] === player)) return;
    player.fight.gain = GAINS.bigHit;
    if (player.fight.phase < 3) lunge(run, player, -heading);
    else queueObstacle(run, player, { kind: "seal", side: -heading, speed: CHARGE.speed }, "charge", TELL);
  },
};
