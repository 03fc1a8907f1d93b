import { rollingBall } from "../../../../assets/parts";
import { warble } from "../../../audio/effects";
import { noise, note, tone } from "../../../audio/voices";
import { smoothstep, wobble } from "../../../scene/easing";
import { DAZE } from "../../../scene/effects";
import { FACES } from "../../../scene/figures";
import { TICK } from "../../../simulation/time";
import { FALL_LINE } from "../../boss-look/marks";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { topOf } from "../rules/entities";
import { DAZED_TICKS } from "../rules/fight/puffin";
import { ClimbFightScene, type BossLook } from "./scene";
import { groundUnder } from "../rules/fight/moves";

const LOOK: BossLook = {
  drop: rollingBall("#5a3c8c", "#e8d8ff"),
  /** She flutters off in loops, upside down. */
  exit(pose, share) {
    pose.x += 2.5 * Math.sin(10 * share) * share;
    pose.y += 14 * share * share + 1.5 * (1 - Math.cos(10 * share)) * share;
    pose.tilt = Math.PI + 10 * share;
    pose.size *= 1 - share * share;
  },
  create(_, addEffect) {
    const [line, stars] = [addEffect(FALL_LINE), addEffect(DAZE)];
    return ({ run, fight, pose, figure, age }) => {
      const { act } = fight;
      line.show(pose.x, groundUnder(run, fight.x), 1, Number(act === "tell" || act === "attack"));
      stars.show(pose.x, pose.y - 0.6, 1.5, Number(act === "open" && age < DAZED_TICKS * TICK));
      if (act === "move") Object.assign(pose, { wings: 1.5, flail: 0.7, isHarmless: fight.y < 6 });
      // She turns head down to take aim, and stays so until she is free again.
      if (act === "tell")
        Object.assign(pose, {
          tilt: Math.PI * smoothstep(0, 0.35, age),
          wings: 2.3,
          flail: 0.15,
          y: pose.y + 0.5 * smoothstep(0, 0.8, age),
        });
      if (act === "attack") Object.assign(pose, { tilt: Math.PI, wings: -0.1, stretch: 0.22, yaw: 0 });
      if (act !== "open") return;
      Object.assign(pose, {
        y: fight.y,
        tilt: Math.PI + 0.35 * wobble(age) + 0.06 * Math.sin(9 * age),
        yaw: 0,
        wings: 1,
        flail: 0.9,
        mood: FACES.daze,
        isHarmless: true,
      });
      figure.pointAt(pose.x, topOf(fight) + 0.1);
    };
  },
};

export const PUFFIN: BossPresentation = {
  createScene: (world) => new ClimbFightScene(world, "puffin", LOOK),
  sounds: soundsOf("puffin", {
    bossTell: (target) => warble(target, 5, 0.12, 380, 520, 0.17, 1.12),
    bossAttack: (target) => tone(target, 1700, 500, 0.14, 0.35, 0.02),
    bossCharge: (target) => note(target, 22, 0.16, 0.15),
    /** Her beak twangs in the ledge. */
    bossOpen(target) {
      noise(target, 2000, 500, 0.6, 0.08, 0.002);
      warble(target, 7, 0.05, 240, 170, 0.22, 0.97);
    },
  }),
  tune: tuneOf(
    { beatSeconds: 0.2, scale: [0, 2, 4, 5, 7, 9, 10], lead: LEADS.reed, riff: [12, 12, 7, 10, 12, null, 14, 12] },
    4,
    [-12, -14, -12, -5],
  ),
};
