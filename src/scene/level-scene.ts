import type { RunEvent } from "../simulation/events";
import type { Run } from "../simulation/run";
import { DEPTHS } from "./depths";
import { approach, settle, wobble } from "./easing";
import { GOLD, INK, spray } from "./effects";
import { POSE, type Figure } from "./figures";
import type { Frame, GameView } from "./game-view";
import { times } from "./geometry";
import type { Model } from "./model";
import type { Particle, ParticleEffect } from "./particles";
import { BALL, gradientRect, stroke } from "./shapes";
import type { World } from "./world";

const BOSS_SIZE = 1.75;
const CHECK = 0.18;
const CONFETTI_COLOURS = [GOLD, "#ff5f8f", "#5fe0b0", "#7fd0ff", "#ffffff"];

// prettier-ignore
const SQUARE = gradientRect([[-0.5, 1], [0.5, 1]], [[-0.5, 1], [0.5, 1]]);

/** Takes the place of the star in a level. */
// prettier-ignore
const FINISH_FLAG: Particle[] = [
  { shape: stroke([[-0.3, -0.45], [-0.3, 0.4]], 0.14), colour: INK, size: [1, 1] },
  { shape: stroke([[-0.36, 0.13], [0.42, 0.13]], 0.58), colour: INK, size: [1, 1] },
  { shape: stroke([[-0.3, -0.41], [-0.3, 0.36]], 0.06), colour: "#ffffff", size: [1, 1] },
  ...times(3, (i): Particle => ({ shape: SQUARE, colour: "#ffffff", size: [0.22, 0.22], at: [0.22 * i - 0.17, i % 2 ? 0.02 : 0.24] })),
];

export const BOSS_CLOUD = [-0.8, 0.8, -0.3, 0.3].map((x): Particle => {
  const radius = 0.56 - 0.2 * Math.abs(x);
  return { shape: BALL, colour: "#f2f7fb", size: [radius, radius * 1.05], at: [x, -0.25], depth: DEPTHS.carried };
});

export const LEVEL_EFFECTS = {
  finishLine: times(100, (i): Particle => {
    const [column, row] = [i >> 1, i & 1];
    const at = [CHECK * (column - 24.5), CHECK * (row - 1.5)] as const;
    return { shape: SQUARE, colour: (column + row) % 2 ? INK : "#ffffff", size: [CHECK, CHECK], at, depth: 0.9 };
  }),
  /** The confetti comes from both sides, in three bursts. */
  confetti: spray(90, (between, _, i) => ({
    shape: SQUARE,
    colour: CONFETTI_COLOURS[i % 5]!,
    size: [0.26, 0.2],
    life: between(1.6, 2.6),
    delay: 0.3 * (i % 3),
    at: [i % 2 ? 4 : -4, 0],
    velocity: [(i % 2 ? -1 : 1) * between(3, 20), between(10, 26)],
    gravity: 2.6,
    spin: between(-9, 9),
  })),
  cloud: BOSS_CLOUD,
} satisfies Record<string, Particle[]>;

/** What a level adds to any game: the finish line, the celebration, and the picture of a boss. */
export class LevelScene {
  readonly flag: readonly Particle[] = FINISH_FLAG;
  showsLine: boolean = false;
  private readonly effects: Record<keyof typeof LEVEL_EFFECTS, ParticleEffect>;
  private readonly boss: Figure | null;
  private readonly place = { x: 0, y: 0 };
  private lineOpacity: number = 0;
  private threwAt: number = -1;
  private beatenAt: number = 0;

  constructor(
    private readonly world: World,
    boss: Model | null,
  ) {
    this.effects = world.particles.defineAll(LEVEL_EFFECTS);
    this.boss = boss && world.figures.add(boss, DEPTHS.props);
  }

  /** The boss makes a throw at each "appear" event, in a game that has those. */
  react({ type, y }: RunEvent): void {
    const { time } = this.world.camera;
    if (type === "appear") this.threwAt = time;
    if (type !== "finish") return;
    this.beatenAt = time;
    this.effects.confetti.play(0, y - 1);
  }

  /** The finish line shows once it is below `textBottom`, which is in CSS pixels. Until then a flag marks it. */
  draw({ run, seconds, live }: Frame<Run>, view: GameView, textBottom: number): void {
    const { boss, place, effects } = this;
    const { camera } = this.world;
    const { time } = camera;
    const finish = view.finishHeight(run);
    this.showsLine = !run.players[0]!.fight && finish < camera.worldY(textBottom);
    this.lineOpacity = settle(this.lineOpacity, Number(this.showsLine), approach(16, seconds));
    effects.finishLine.show(0, finish, 1, this.lineOpacity);
    const beaten = run.outcome === "finished" ? time - this.beatenAt : 0;
    const isThere = boss !== null && (live || beaten > 0) && beaten < 2;
    effects.cloud.hide();
    if (!isThere) return;
    if (beaten === 0) {
      const goal = view.bossPlace(run);
      const share = run.tick < 2 ? 1 : approach(9, seconds);
      place.x += (goal.x - place.x) * share;
      place.y += (goal.y - place.y) * share;
      effects.cloud.show(place.x, place.y, 1, 1);
    }
    const throwing = wobble(time - this.threwAt);
    boss.show(place.x, place.y + 0.08 * Math.sin(3 * time) + 7 * beaten - 12 * beaten * beaten, BOSS_SIZE);
    boss.pose[POSE.tilt] = 9 * beaten + 0.3 * Math.sign(place.x) * throwing;
    boss.pose[POSE.wings] = 1.5 - 1.3 * throwing + 0.25 * Math.sin(5 * time);
    boss.pose[POSE.yaw] = -0.1 * place.x;
    boss.pose[POSE.eyes] = beaten > 0 ? 1.35 : 0.7;
  }
}
