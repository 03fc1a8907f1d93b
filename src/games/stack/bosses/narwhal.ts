import { later, note, tone } from "../../../audio/voices";
import { lerp } from "../../../physics/scalar";
import { smoothstep } from "../../../scene/easing";
import { mirrored, type Model, type Part } from "../../../scene/model";
import { outlined } from "../../../scene/outlines";
import { BALL } from "../../../scene/shapes";
import { FISH } from "../../../scene/fish";
import type { Particle } from "../../../scene/particles";
import { addProp, type Prop } from "../../boss-look/props";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { BOSS_DEPTH, isReeling, leapBack, SIZE, StackFightScene, type BossLook } from "./scene";

const BLUE = "#5c94d8";

/** He swims to the right, and is 1.5 long without his horn and his tail. */
const SWIMMER: Model = [
  { at: [-0.86, 0.8, 0], size: [0.26, 0.2, 0.06], taper: -0.7, roll: 0.9, sides: 7, colour: "#3c64b0" },
  {
    at: [0, 0.62, 0],
    size: [0.78, 0.37, 0.34],
    boxy: 0.2,
    colour: BLUE,
    glow: 0.3,
    markings: [
      { at: [0.08, -0.2], size: [0.5, 0.13], colour: "#d8f0ff" },
      { at: [0.46, 0.04], size: [0.1, 0.1], colour: "#ffffff", glow: 1 },
      { at: [0.49, 0.04], size: [0.055, 0.06], colour: "#10142e", glow: 1 },
    ],
  },
];
const horn = (x: number, y: number, roll: number): Part => ({
  at: [x, y, 0],
  size: [0.055, 0.36, 0.055],
  taper: 0.9,
  roll,
  sides: 6,
  colour: "#fff4d8",
  glow: 0.6,
});
const BLOWHOLE: Model = [{ at: [0, 0.98, -0.1], size: [0.33, 0.06, 0.25], boxy: 0.5, colour: "#ffd23f", glow: 0.8 }];
const BROW: Model = [
  { at: [0.46, 0.79, -0.4], size: [0.035, 0.15, 0.03], roll: 1.1, sides: 4, colour: "#140a28", glow: 1 },
];

/** It hides all of him but his eyes and his horn. */
const FOG_BANK = [-1.1, 1.1, -0.55, 0.55, 0].map((x): Particle => {
  const radius = 0.85 - 0.25 * Math.abs(x);
  return {
    shape: BALL,
    colour: "#f2f7fb",
    size: [radius, 1.04 * radius],
    at: [x, 0.3 - 0.15 * Math.abs(x)],
    depth: BOSS_DEPTH - 0.05,
  };
});

const LOOK: BossLook = {
  /** He leaps once, and dives for good. */
  exit(pose, share) {
    pose.x *= 1 - 1.6 * share;
    pose.y += 12 * share - 30 * share * share;
    pose.tilt = 4.4 * share;
  },
  create(world) {
    const bothWays = (model: Model): Prop[] => [mirrored(model), model].map((each) => addProp(world, each));
    const swimmers = {
      lunge: bothWays(outlined([horn(0.76, 1.1, -0.45), ...SWIMMER, ...BLOWHOLE], "hero")),
      charge: bothWays(outlined([horn(1.02, 0.66, -1.5), ...SWIMMER, ...BROW], "danger")),
    };
    const bait = addProp(world, FISH);
    const fog = world.particles.define(FOG_BANK);
    return (moment) => {
      const { fight, things, figure, pose, told, player, middle, reach, top, age, lift } = moment;
      const { role, plan } = fight.move;
      const isLurking = !role && ["wait", "tell", "attack"].includes(fight.act);
      fog.setLift(lift);
      fog.show(pose.x, pose.y, pose.size / SIZE, Number(isLurking));
      moment.hasCloud = !isLurking;
      if (isLurking) pose.y -= 0.1;
      for (const { block, x, scale } of things) {
        const look = block.role === "lunge" ? "lunge" : "charge";
        swimmers[look][Number(block.heading > 0)]!(
          x,
          block.y + block.height / 2,
          (scale * block.height) / 0.7,
          0.06 * Math.sin(4 * x),
        );
        if (look === "lunge" && block === player.block && Math.abs(block.x) > 1 && scale > 0.5)
          figure.pointAt(x, block.y + block.height);
        Object.assign(pose, { x, y: block.y, size: 0 });
      }
      if (isReeling(fight)) leapBack(moment, middle, top);
      if (!role || (fight.act !== "tell" && fight.act !== "attack")) return;
      // The penguin holds the fish up. He gapes at it, or for a charge lowers his horn, and then dives to the wall.
      bait(middle + player.body.x + 0.65 * plan.side, player.body.y + 1.25, 0.6, 0.3 * Math.sin(11 * age));
      moment.holdsMove = false;
      if (fight.act === "attack") return;
      const dived = smoothstep(0.65, 1, told);
      Object.assign(
        pose,
        role === "lunge"
          ? { isHarmless: true, eyes: 1.5, flail: 0.5, tilt: 0 }
          : { tilt: 0.7 * plan.side * smoothstep(0, 0.3, told), yaw: 0, stretch: 0, wings: -0.1 },
      );
      pose.x = lerp(pose.x, middle + plan.side * reach, dived);
      pose.y = lerp(pose.y, top, dived);
      pose.size *= 1 - dived;
    };
  },
};

export const NARWHAL: BossPresentation = {
  createScene: (world) => new StackFightScene(world, "narwhal", LOOK),
  sounds: soundsOf("narwhal", {
    /** A ping from the fog for a block, and a rising whistle when he comes himself. */
    bossTell(target, move) {
      if (move < 2) return note(target, 26, 0.12, 0.5);
      tone(target, 500, 1600, 0.16, 0.35, 0.04);
      tone(later(target, 0.35), 1600, 700, 0.14, 0.3, 0.02);
    },
  }),
  tune: tuneOf(
    { beatSeconds: 0.3, scale: [0, 2, 3, 7, 8], lead: LEADS.bell, riff: [12, null, null, 13, 12, null, 7, null] },
    3,
    [-12, -16, -12, -17],
  ),
};
