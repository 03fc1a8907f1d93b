import { warble } from "../../../audio/effects";
import { noise, tone } from "../../../audio/voices";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { StackFightScene, type BossLook } from "./scene";

const LOOK: BossLook = {
  /** He swells like a balloon, and zips away as the air goes out. */
  exit(pose, share) {
    const flight = Math.max(0, share - 0.25) / 0.75;
    pose.size *= share < 0.25 ? 1 + 1.4 * share : 1.35 * (1 - flight);
    pose.x = pose.x * (1 - flight) + 3 * Math.sin(11 * flight);
    pose.y += 4 * flight + 1.2 * Math.sin(17 * flight);
    pose.tilt = 14 * flight;
  },
  create:
    ({ slabs }) =>
    (moment) => {
      const { player, fight, figure, pose, shot, age, middle, reach } = moment;
      const { block, plan, body } = player;
      moment.showsWay = block?.obstacle === null;
      // The arrow grows with the rally.
      if (moment.showsWay && Math.abs(block!.x) < reach && Math.abs(block!.x - body.x) > 0.9)
        figure.pointAt(middle + block!.x, block!.y + block!.height, 1 + 0.35 * fight.combo);
      // For a rally he swings his flippers like bats.
      if (fight.act === "tell" && fight.move.role) Object.assign(pose, { wings: 2.4, flail: 0.7 });
      if (fight.act !== "shot") return;
      slabs.add(shot.x, shot.y, plan.width, 0.7, fight.met);
      slabs.glow(4);
      slabs.tilt(-9 * plan.side * age);
      pose.eyes = 1.4;
    },
};

export const WALRUS: BossPresentation = {
  createScene: (world) => new StackFightScene(world, "walrus", LOOK),
  sounds: soundsOf("walrus", {
    /** A grunt for a block, two barks for a seal, and a slap for a rally. */
    bossTell(target, move) {
      if (move === 0) tone(target, 110, 170, 0.3, 0.22, 0.03);
      else if (move === 1) warble(target, 2, 0.13, 520, 330, 0.2);
      else noise(target, 2400, 900, 0.7, 0.07, 0.002);
    },
  }),
  tune: tuneOf(
    { beatSeconds: 0.24, scale: [0, 2, 4, 7, 9], lead: LEADS.horn, riff: [0, null, 7, null, 0, 4, 7, 9] },
    4,
    [-12, -7, -5, -12],
  ),
};
