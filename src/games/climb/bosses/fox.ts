import { vortex } from "../../../../assets/parts";
import { warble } from "../../../audio/effects";
import { noise, tone } from "../../../audio/voices";
import { lerp } from "../../../physics/scalar";
import { smoothstep } from "../../../scene/easing";
import { GOLD } from "../../../scene/effects";
import type { Model, Part } from "../../../scene/model";
import { ticksIn } from "../../../simulation/time";
import { arrows, dashes } from "../../boss-look/marks";
import { addProp, SNOWBALL } from "../../boss-look/props";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { WHIRLS } from "../rules/fight/fox";
import { ClimbFightScene, type BossLook } from "./scene";
import { outlined } from "../../../scene/outlines";
import { MIDDLE } from "../../boss-look/figure";

/** The same model, raised so that its middle is at the height about which figures turn. */
function centred(model: Model): Model {
  const raise = ([x, y, z]: readonly [number, number, number]): [number, number, number] => [x, y + 0.12, z];
  return model.map((part) => ({ ...part, at: raise(part.at), pivot: part.pivot && raise(part.pivot) }));
}

/** Smooth rings, where a dark whirl has teeth. */
const BLUE_WHIRL: Model = outlined(
  ["#ffffff", "#7fe0ff", "#2f9cf0", "#1550c8"].map((colour, i): Part => {
    const radius = 0.72 - 0.15 * i;
    return {
      at: [0.035 * i, MIDDLE, -0.04 * i],
      size: [radius, radius, 0.02],
      sides: 18,
      colour,
      glow: 1,
      joint: "spin",
      pivot: [0, MIDDLE, 0],
    };
  }),
  "hero",
);
const OPENING_TICKS = ticksIn(300);

const LOOK: BossLook = {
  drop: centred(vortex("#07051a", ["#7a3df0", "#ff7ae0"])),
  /** He chases his tail until he is a whirl himself, and is gone. */
  exit(pose, share) {
    pose.x = lerp(pose.x, 0, share) + 1.5 * (1 - share) * Math.sin(16 * share);
    pose.y += 1.5 * (1 - share) * (1 - Math.cos(16 * share));
    pose.tilt = 30 * share * share;
    pose.size *= 1 - share;
  },
  create(world, addEffect) {
    const [entry, exit] = [addProp(world, BLUE_WHIRL), addProp(world, BLUE_WHIRL)];
    const ball = addProp(world, SNOWBALL);
    // prettier-ignore
    const wayIn = addEffect(arrows(GOLD, [[0, -1.05, 1]]));
    const wayOut = addEffect(dashes(GOLD, 2.4));
    return ({ run, fight, pose, figure, age }) => {
      const { whirls, act } = fight;
      const size = act === "beaten" ? 0 : smoothstep(-OPENING_TICKS, 0, run.tick - whirls.opensAt);
      const isOpen = size === 1 && whirls.ball === null;
      if (size > 0) exit(whirls.exit, WHIRLS.exit, size);
      if (size > 0 && whirls.ball === null) entry(whirls.entry, WHIRLS.entry, size);
      // A snowball under the arrow says what goes in.
      if (isOpen) ball(whirls.entry, WHIRLS.entry - 1.6, 0.45);
      if (whirls.ball !== null) ball(whirls.exit, whirls.ball, 0.6);
      wayIn.show(whirls.entry, WHIRLS.entry, 1, Number(isOpen));
      wayOut.show(whirls.exit, WHIRLS.exit - 0.8, 1, Number(size === 1));
      if (act !== "beaten" || age < 1) figure.showCloud(pose.x, fight.y + 0.05, 0.95);
      if (act !== "move" && act !== "tell" && act !== "attack") return;
      // He trots along his cloud, and crouches and whirls round before he flings.
      Object.assign(pose, { yaw: 0.45 * fight.heading, y: pose.y + 0.12 * Math.abs(Math.sin(8 * age)) });
      if (act === "tell") pose.tilt = -fight.heading * 2 * Math.PI * smoothstep(0, 0.5, age);
    };
  },
};

export const FOX: BossPresentation = {
  createScene: (world) => new ClimbFightScene(world, "fox", LOOK),
  sounds: soundsOf("fox", {
    bossTell: (target) => noise(target, 400, 3000, 0.5, 0.2, 0.3),
    bossCharge: (target) => warble(target, 4, 0.08, 300, 200, 0.14),
    bossOpen: (target) => tone(target, 300, 1500, 0.18, 0.22),
  }),
  tune: tuneOf(
    { beatSeconds: 0.21, scale: [0, 1, 4, 5, 7, 8, 10], lead: LEADS.reed, riff: [12, 13, 16, 13, 12, null, 7, 8] },
    4,
    [-12, -11, -14, -12],
  ),
};
