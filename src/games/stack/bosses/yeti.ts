import { warble } from "../../../audio/effects";
import { later, noise, tone } from "../../../audio/voices";
import { smoothstep } from "../../../scene/easing";
import { addProp, SNOWBALL } from "../../boss-look/props";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { BALLS } from "../rules/fight/yeti";
import { StackFightScene, type BossLook } from "./scene";

const LOOK: BossLook = {
  /** He curls up and bounces away like one of his snowballs. */
  exit(pose, share) {
    const way = pose.x < 0 ? 1 : -1;
    pose.x += 12 * way * share;
    pose.y += 2.2 * Math.abs(Math.sin(9 * share)) - 5 * share;
    pose.size *= 1 - smoothstep(0.5, 1, share);
    Object.assign(pose, { tilt: -16 * way * share, wings: 0, flail: 0 });
  },
  create(world) {
    const balls = [addProp(world, SNOWBALL), addProp(world, SNOWBALL)];
    return (moment) => {
      const { fight, things, figure, pose, held, shot, told, age, player } = moment;
      const { role } = fight.move;
      const size = 1.1 * BALLS[role === "giant" ? "giant" : "ball"].size;
      for (const { block, x, scale } of things) {
        const isOncoming = block === player.block;
        balls[Number(isOncoming)]!(x, block.y + block.height / 2, 1.1 * block.width * scale, -2 * x);
        moment.showsWay ||= isOncoming;
        if (isOncoming && scale > 0.5 && Math.abs(block.x) > 1) figure.pointAt(x, block.y + block.height);
      }
      if (fight.act === "shot") balls[1]!(shot.x, shot.y, size, 12 * age);
      if (fight.act !== "tell" || !role) return;
      // He pats snow onto the ball.
      moment.holdsMove = false;
      Object.assign(pose, { flail: 0.6, stretch: -0.08 });
      balls[1]!(held.x, held.y, size * smoothstep(-0.3, 0.5, told) * smoothstep(1, 0.88, told));
    };
  },
};

export const YETI: BossPresentation = {
  createScene: (world) => new StackFightScene(world, "yeti", LOOK),
  sounds: soundsOf("yeti", {
    /** A grunt for a block, a growl for a spiked ball, and three pats for a white one. */
    bossTell(target, move) {
      if (move === 0) tone(target, 150, 110, 0.28, 0.18, 0.02);
      else if (move === 1) warble(target, 4, 0.06, 90, 150, 0.32);
      else for (const seconds of [0, 0.1, 0.2]) noise(later(target, seconds), 1700, 900, 0.5, 0.05, 0.003);
    },
  }),
  tune: tuneOf(
    { beatSeconds: 0.22, scale: [0, 3, 5, 7, 10], lead: LEADS.wood, riff: [0, 0, null, 3, 0, null, 7, 6] },
    3,
    [-12, -12, -7, -5],
  ),
};
