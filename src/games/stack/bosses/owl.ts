import { warble } from "../../../audio/effects";
import { tone } from "../../../audio/voices";
import { lerp } from "../../../physics/scalar";
import { smoothstep } from "../../../scene/easing";
import { DANGER, GOLD, INK } from "../../../scene/effects";
import type { Part } from "../../../scene/model";
import type { Particle } from "../../../scene/particles";
import { stroke } from "../../../scene/shapes";
import { arrows, dottedCurve } from "../../boss-look/marks";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { isDozing } from "../rules/fight/owl";
import { isReeling, leapBack, StackFightScene, type BossLook } from "./scene";

const FLYING_SIZE = 1.05;

// prettier-ignore
const Z = [[-0.5, 0.5], [0.5, 0.5], [0.5, 0.45], [-0.5, -0.45], [-0.5, -0.5], [0.5, -0.5]] as const;
const SNORE: Particle[] = [0, 1].flatMap((i) => {
  const letter = { size: [0.26 + 0.12 * i, 0.3 + 0.12 * i], at: [0.55 + 0.4 * i, 1.5 + 0.4 * i] } as const;
  return [
    { ...letter, shape: stroke(Z, 0.6), colour: INK },
    { ...letter, shape: stroke(Z, 0.28), colour: "#ffffff" },
  ];
});

/** Along the way of her claws. */
const SWOOP = dottedCurve(DANGER, [-4.2, 1.72], [0, 1.72], [4.2, 1.72], 19).map(
  (dot) => ({ ...dot, size: dot.colour === DANGER ? [0.09, 0.09] : [0.13, 0.13] }) satisfies Particle,
);

const LOOK: BossLook = {
  claws: [0.14, 0.36].map((x): Part => ({
    at: [x, -0.02, -0.3],
    size: [0.07, 0.26, 0.06],
    taper: 0.95,
    roll: 3.14,
    sides: 5,
    colour: "#ffc233",
    glow: 0.8,
    paired: true,
  })),
  /** She falls fast asleep, and drifts down like a feather. */
  exit(pose, share) {
    pose.x += 1.3 * Math.sin(9 * share);
    pose.y -= 11 * share * share;
    pose.size *= smoothstep(1, 0.8, share);
    Object.assign(pose, { tilt: 0.6 * Math.cos(9 * share), mood: 0, eyes: 0.12, flail: 0 });
  },
  create(world) {
    const sleep = world.particles.define([...SNORE, ...arrows(GOLD, [[0, -0.35, 1]])]);
    const path = world.particles.define(SWOOP);
    return (moment) => {
      const { fight, things, pose, told, middle, reach, top, age, lift } = moment;
      const { role, plan } = fight.move;
      const [flight] = things;
      const dozes = flight ? isDozing(flight.block, fight.pick === 1) : (role === "doze") !== (fight.pick === 1);
      const isLeaving = fight.act === "tell" && role !== null;
      sleep.setLift(lift);
      sleep.hide();
      path.show(middle, top + lift, 1, Number(!dozes && role !== null && fight.act === "attack"));
      if (isReeling(fight)) leapBack(moment, middle, top + 1.8);
      // She comes back to her cloud after a pass.
      if (fight.act === "tell") pose.size *= smoothstep(-0.05, 0.15, age);
      if (!flight && !isLeaving) return;
      moment.holdsMove &&= !isLeaving;
      if (flight) {
        const { block, x, scale } = flight;
        Object.assign(pose, {
          x,
          y: block.y + 0.08,
          size: FLYING_SIZE * scale,
          tilt: -0.15 * block.heading,
          yaw: 0,
          stretch: -0.1,
        });
      } else {
        const dropped = smoothstep(0.5, 1, told);
        pose.x = lerp(pose.x, middle + plan.side * reach, dropped);
        pose.y = lerp(pose.y, top + 1.7, dropped);
        pose.size *= 1 - dropped;
      }
      Object.assign(
        pose,
        dozes ? { isHarmless: true, eyes: 0.12, wings: 1.3, flail: 0 } : { eyes: 1.5, wings: 2, flail: 0.45 },
      );
      if (dozes) sleep.show(pose.x, pose.y, Math.min(1, pose.size), 1);
    };
  },
};

export const OWL: BossPresentation = {
  createScene: (world) => new StackFightScene(world, "owl", LOOK),
  sounds: soundsOf("owl", {
    /** A click of her beak for a block, and a hoot before she flies. */
    bossTell: (target, move) =>
      move < 2 ? tone(target, 900, 600, 0.14, 0.04) : warble(target, 2, 0.16, 420, 370, 0.2, 0.9),
    /** She snores as her eyes shut, and screeches as they open. */
    bossCharge: (target, dozes) =>
      dozes ? warble(target, 5, 0.05, 150, 110, 0.2, 0.95) : tone(target, 1500, 2300, 0.12, 0.2, 0.02),
  }),
  tune: tuneOf(
    { beatSeconds: 0.26, scale: [0, 2, 3, 6, 7, 11], lead: LEADS.reed, riff: [12, null, 15, 18, 19, null, 11, null] },
    3,
    [-12, -13, -16, -17],
  ),
};
