import { noise, tone } from "../../../audio/voices";
import { smoothstep } from "../../../scene/easing";
import { GOLD } from "../../../scene/effects";
import { mirrored, type Model } from "../../../scene/model";
import { outlined } from "../../../scene/outlines";
import { addProp, SNOWBALL } from "../../boss-look/props";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { StackFightScene, type BossLook } from "./scene";

/** Its foot is 0.45 under its middle. */
const FLAG: Model = outlined(
  [
    { at: [0, 0.62, 0], size: [0.035, 0.45, 0.035], boxy: 0.8, sides: 5, colour: "#ffffff", glow: 0.7 },
    {
      at: [0.26, 0.88, -0.05],
      size: [0.11, 0.28, 0.03],
      boxy: 0.8,
      taper: 1,
      roll: -1.57,
      sides: 6,
      colour: GOLD,
      glow: 0.9,
    },
  ],
  "hero",
);

const sizeOfShot = (flags: number): number => 0.35 + 0.3 * flags;

const LOOK: BossLook = {
  /** His own last breath blows him away. */
  exit(pose, share) {
    pose.x += Math.sign(pose.x) * (14 * share * share - 5 * share);
    pose.y += 6 * share * share;
    pose.tilt = -12 * Math.sign(pose.x) * share * share;
    pose.size *= 1 - 0.9 * share * share - 0.1 * Math.floor(share);
  },
  create(world) {
    const flags = [mirrored(FLAG), FLAG].map((model) => addProp(world, model));
    const ball = addProp(world, SNOWBALL);
    return (moment) => {
      const { fight, things, figure, pose, shot, told, age, middle, top } = moment;
      const { body, plan, shift } = moment.player;
      for (const { block, x, scale } of things) {
        const [end, y] = [x - block.heading * fight.pick * 0.34 * block.width, block.y + block.height];
        flags[Number(plan.gust > 0)]!(end, y + 0.45 * scale, scale, 0.12 * Math.sin(14 * age));
        if (scale > 0.5 && Math.abs(block.x - body.x) > 1.2) figure.pointAt(end, y + 0.9);
        moment.showsWay = true;
      }
      // The snow that the wind has piled on the tower is what it will throw.
      if (fight.act === "shot") ball(shot.x, shot.y, sizeOfShot((fight.shot.harm + 1) / 2), 12 * age);
      else if (fight.combo > 0)
        ball(
          middle + shift + Math.sign(shift || body.x) * (0.6 + sizeOfShot(fight.combo) / 2),
          top,
          sizeOfShot(fight.combo),
        );
      if (fight.move.role !== "gale") return;
      // He swells as he breathes in, and leans into his breath.
      if (fight.act === "tell")
        Object.assign(pose, { size: pose.size * (1 + 0.2 * smoothstep(0, 0.8, told)), stretch: -0.15 * told });
      if (fight.act === "attack")
        Object.assign(pose, {
          tilt: 0.3 * plan.side + 0.03 * Math.sin(40 * age),
          stretch: 0.12,
          flail: 0.9,
          wings: -0.1,
          eyes: 0.3,
        });
    };
  },
};

export const BEAR: BossPresentation = {
  createScene: (world) => new StackFightScene(world, "bear", LOOK),
  sounds: soundsOf("bear", {
    /** A grunt for a block, and a deep breath before the wind. */
    bossTell: (target, move) =>
      move < 2 ? tone(target, 130, 95, 0.3, 0.2, 0.02) : noise(target, 350, 1500, 0.5, 0.12, 0.35),
    bossAttack: (target) => noise(target, 1200, 300, 0.4, 0.8, 0.05),
  }),
  tune: tuneOf(
    { beatSeconds: 0.23, scale: [0, 2, 3, 5, 7, 8, 10], lead: LEADS.horn, riff: [0, null, 0, 0, 7, null, 8, 7] },
    3,
    [-12, -19, -17, -12],
  ),
};
