import { CAST } from "../../../assets/characters";
import { TROPHIES } from "../../../assets/wardrobe";
import { lerp } from "../../physics/scalar";
import type { Vector } from "../../physics/vector";
import { DEPTHS } from "../../scene/depths";
import { smoothstep } from "../../scene/easing";
import { POSE, type Figure } from "../../scene/figures";
import { BOSS_CLOUD } from "../../scene/level-scene";
import type { Model, Part } from "../../scene/model";
import { outlined } from "../../scene/outlines";
import type { ParticleEffect } from "../../scene/particles";
import type { World } from "../../scene/world";
import type { RunEvent } from "../../simulation/events";
import type { Boss, Fight } from "../../simulation/fight";
import { IMPACT, STEAM, TARGET } from "./marks";
import { LANDS_AT, LEAVES_AT, RAGES_AT, type BossPose } from "./pose";

const FROWN: Part = {
  at: [0.2, 1.11, -0.5],
  size: [0.04, 0.16, 0.04],
  roll: -1.12,
  sides: 5,
  colour: "#140a28",
  glow: 1,
  paired: true,
};
const JOINTS = ["tilt", "stretch", "yaw", "wings", "flail", "eyes", "mood"] as const;
/** The height of a character's middle, at a size of 1. */
export const MIDDLE = 0.62;
const TROPHY_SECONDS = 1.3;

const EFFECTS = { impact: IMPACT, steam: STEAM, target: TARGET };

/** Draws a boss from its pose, with its cloud, the stars of a hit, and the trophy that it leaves. */
export class BossFigure {
  private readonly effects: Record<keyof typeof EFFECTS | "cloud", ParticleEffect>;
  private readonly fierce: Figure;
  private readonly harmless: Figure;
  private readonly trophy: Figure;
  /** Where its middle was last drawn. */
  private readonly middle: Vector = { x: 0, y: 0 };
  private lastAge: number = 0;

  /** Its cloud is just in front of `depth`. `claws` are parts that it has only while it is harmful. */
  constructor(
    private readonly world: World,
    boss: Boss,
    depth: number,
    claws: Model = [],
  ) {
    const { body } = CAST[boss];
    this.effects = world.particles.defineAll({
      ...EFFECTS,
      cloud: BOSS_CLOUD.map((puff) => ({ ...puff, depth: depth - DEPTHS.step })),
    });
    this.fierce = world.figures.add(outlined([...body, ...claws, FROWN], "boss"), depth);
    this.harmless = world.figures.add(outlined(body, "hero"), depth);
    this.trophy = world.figures.add(
      outlined(Object.values<Model>(TROPHIES[boss]).flat(), "hero"),
      DEPTHS.players - DEPTHS.step,
    );
  }

  /** Begins a frame. `lift` is how far above its place in the rules everything is drawn. */
  clear(lift: number): void {
    for (const effect of Object.values(this.effects)) effect.setLift(lift);
    this.effects.cloud.hide();
    this.effects.target.hide();
  }

  showCloud(x: number, y: number, size: number): void {
    this.effects.cloud.show(x, y, size, Math.sign(size));
  }

  /** Points at the place where the boss can be hurt. */
  pointAt(x: number, y: number, size: number = 1): void {
    this.effects.target.show(x, y, size, 1);
  }

  /** `age` is that of the boss's act, in seconds. The trophy comes down on the character whose feet are at `feet`. */
  draw(pose: BossPose, { act }: Fight, age: number, feet: Vector): void {
    const figure = pose.isHarmless ? this.harmless : this.fierce;
    if (pose.size > 0) figure.show(pose.x, pose.y, pose.size);
    for (const joint of JOINTS) figure.pose[POSE[joint]] = pose[joint];
    const isLeaving = act === "beaten" && age > LEAVES_AT;
    if (!isLeaving) Object.assign(this.middle, { x: pose.x, y: pose.y + MIDDLE * pose.size });
    else this.drawTrophy(smoothstep(0, TROPHY_SECONDS, age - LEAVES_AT), feet);

    const hasJustBeen = (moment: number): boolean => this.lastAge < moment && age >= moment;
    if (act === "enter" && hasJustBeen(LANDS_AT)) this.world.camera.shake();
    if (act === "rage" && hasJustBeen(RAGES_AT)) this.effects.steam.play(this.middle.x, this.middle.y);
    if (act === "beaten" && [0.34, 0.68, LEAVES_AT].some(hasJustBeen)) this.burst(1 + age);
    this.lastAge = age;
  }

  react({ type, amount }: RunEvent): void {
    if (type === "bossHurt") this.burst(0.7 + 0.2 * amount);
  }

  private burst(size: number): void {
    this.effects.impact.play(this.middle.x, this.middle.y, size);
    this.world.camera.shake();
  }

  private drawTrophy(share: number, feet: Vector): void {
    const size = 1 + 1.2 * Math.sin(Math.PI * share);
    const arc = 1.5 * Math.sin(Math.PI * share);
    this.trophy.show(
      lerp(this.middle.x, feet.x, share),
      lerp(this.middle.y, feet.y, share) + arc - 1.4 * (size - 1),
      size,
    );
  }
}
