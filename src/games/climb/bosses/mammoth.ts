import { rollingBall } from "../../../../assets/parts";
import { warble } from "../../../audio/effects";
import { tone } from "../../../audio/voices";
import { smoothstep } from "../../../scene/easing";
import { DANGER, GOLD } from "../../../scene/effects";
import type { Model, Part } from "../../../scene/model";
import { outlined } from "../../../scene/outlines";
import type { Particle } from "../../../scene/particles";
import { gradientRect } from "../../../scene/shapes";
import { arrows, dottedCurve } from "../../boss-look/marks";
import { addProp } from "../../boss-look/props";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { topOf } from "../rules/entities";
import { BEAM } from "../rules/fight/mammoth";
import { ClimbFightScene, SIZE, type BossLook } from "./scene";

const SAUCER: Model = outlined(
  [
    { at: [0, 0.42, 0], size: [0.8, 0.16, 0.5], colour: "#fff29a", glow: 0.9 },
    { at: [0, 0.62, 0], size: [1.45, 0.3, 0.7], taper: 0.3, sides: 20, colour: "#a9b4d6" },
    ...[0.35, 1].map((x): Part => ({
      at: [x, 0.6, 0.25 * x * x - 0.72],
      size: [0.1, 0.1, 0.1],
      colour: GOLD,
      glow: 1,
      paired: true,
    })),
  ],
  "danger",
);

/** A stretch of the beam between two heights. It is brightest in its middle, and fades in from below over `fade`. */
function stretch(from: number, to: number, fade: number, colour: string): Particle {
  const { reach } = BEAM;
  // prettier-ignore
  const shape = gradientRect([[-1.15 * reach, 0], [-reach, 0.9], [-0.8 * reach, 0.5], [0, 0.85], [0.8 * reach, 0.5], [reach, 0.9], [1.15 * reach, 0]], [[from - fade, 0], [from, 1], [to, 1]]);
  return { shape, colour, size: [1, 1], depth: 0.95 - 0.01 * from };
}

/** The heights are those of the climber's middle. It is white where it only lifts, gold where a leap reaches him, and then dangerous. */
const RAY: Particle[] = [
  stretch(0.4, BEAM.enough + 0.9, 0.5, "#e8fff4c0"),
  stretch(BEAM.enough + 0.9, 6.5, 0.6, GOLD),
  stretch(6.5, 7.1, 0.4, DANGER),
  // prettier-ignore
  ...arrows("#ffffff", [[0, 1, 1], [0, 2, 1], [0, 3, 1]]).map((arrow) => ({ ...arrow, depth: 0.8 })),
  ...[-1, 1].flatMap((side) =>
    dottedCurve(GOLD, [1.1 * side, BEAM.high + 0.6], [4.2 * side, 9.6], [0.8 * side, 10], 11),
  ),
];

const LOOK: BossLook = {
  drop: rollingBall("#7c84a8", "#dfe7f7"),
  /** His saucer sags, and then shoots off to the stars. */
  exit(pose, share) {
    pose.y += 26 * share * share * share - 5 * share;
    pose.x += 0.5 * Math.sin(22 * share);
    pose.tilt = 0.4 * Math.sin(22 * share);
    pose.size *= smoothstep(1, 0.7, share);
  },
  create(world, addEffect) {
    const saucer = addProp(world, SAUCER);
    const ray = addEffect(RAY);
    return ({ fight, pose, figure, age }) => {
      const { act } = fight;
      saucer(pose.x, pose.y + 0.25, (1.1 * pose.size) / SIZE, act === "beaten" ? pose.tilt : 0);
      // It flickers as it warms up, and he pulls its lever.
      const flicker = world.camera.reducedMotion ? 0.3 : 0.25 + 0.12 * Math.sin(16 * age);
      ray.show(fight.x, 0, 1, act === "attack" ? 1 : Number(act === "tell") * flicker);
      if (act === "tell")
        Object.assign(pose, { wings: 2.4 - 2 * smoothstep(0.7, 1, age), tilt: 0.15 * Math.sin(10 * age) });
      if (act !== "attack" && fight.flungFrom === null) return;
      pose.isHarmless = true;
      figure.pointAt(pose.x, topOf(fight) + 0.3);
    };
  },
};

export const MAMMOTH: BossPresentation = {
  createScene: (world) => new ClimbFightScene(world, "mammoth", LOOK),
  sounds: soundsOf("mammoth", {
    bossTell: (target) => warble(target, 9, 0.12, 200, 300, 0.14, 1.12),
    bossAttack: (target) => warble(target, 10, 0.1, 620, 700, 0.09),
    bossCharge: (target) => warble(target, 2, 0.1, 330, 470, 0.16, 1.12),
    bossOpen: (target) => tone(target, 300, 900, 0.12, 0.9, 0.1),
  }),
  tune: tuneOf(
    { beatSeconds: 0.25, scale: [0, 2, 4, 6, 8, 10], lead: LEADS.bell, riff: [0, 12, null, 6, 0, 12, 10, 6] },
    4,
    [-12, -10, -16, -14],
  ),
};
