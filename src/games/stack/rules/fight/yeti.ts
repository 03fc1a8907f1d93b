import { touchOf } from "../landing";
import { aimAtTop, bounceOff, dismiss, queueObstacle, reshape, shoot } from "./moves";
import { GAINS, type BossRules } from "./state";

export const BALLS = {
  ball: { size: 0.76, speed: 5.2, harm: 2 },
  giant: { size: 1.1, speed: 4.8, harm: 4 },
};

/**
 * A spiked snowball that is jumped over comes back from the far wall, covered in snow, and a landing then kicks it at
 * him. Whoever jumps over that one too gets a giant. In the second phase a white ball stops on its way, and in the third
 * the spiked one comes back once as it is, which `combo` counts.
 */
export const YETI: BossRules = {
  opening: { before: ["snowball"] },
  choose(_, { fight }, plan) {
    fight.combo = 0;
    return { plan, role: null };
  },
  shape(run, player, block) {
    if (block.role !== "ball" && block.role !== "giant") return;
    reshape(
      run,
      block,
      BALLS[block.role].size,
      BALLS[block.role].size,
      player.fight.phase === 2 ? "hesitant" : "plain",
    );
    aimAtTop(run, player, block);
  },
  collide(run, player, block) {
    if ((block.role !== "ball" && block.role !== "giant") || touchOf(player, block) !== "land") return false;
    bounceOff(run, player, block, block.role === "giant");
    shoot(run, player, block, BALLS[block.role].harm, block.role === "giant");
    return true;
  },
  after(run, player, { obstacle, role, heading: side, motion }) {
    const { fight } = player;
    if (obstacle !== "snowball" || role === "giant") return;
    dismiss(player, GAINS.bigHit);
    if (!role && fight.phase === 3 && fight.combo++ === 0)
      return void queueObstacle(run, player, { kind: obstacle, side, speed: motion.speed }, null);
    const grown = role ? "giant" : "ball";
    queueObstacle(run, player, { kind: obstacle, side, speed: BALLS[grown].speed }, grown);
  },
};
