import { INK } from "../../../scene/effects";
import { times } from "../../../scene/geometry";
import type { Particle, ParticleEffect, Particles } from "../../../scene/particles";
import { BALL, stroke } from "../../../scene/shapes";

export const PLAYER_COLOURS = ["#ff6a72", "#35e0b0"];
/** The badges that are built ahead for each player. More are added if they run out. */
const COPIES = 6;
const RADIUS = 0.27;
// prettier-ignore
const NUMERALS = [
  [stroke([[-0.34, 0.3], [0.12, 0.52]], 0.24), stroke([[0.06, 0.62], [0.06, -0.6]], 0.3)],
  [
    stroke([[-0.32, 0.22], [-0.2, 0.45], [0.04, 0.52], [0.26, 0.42], [0.3, 0.16], [0.12, -0.08], [-0.28, -0.44]], 0.26),
    stroke([[-0.4, -0.47], [0.44, -0.47]], 0.26),
  ],
];

function badge(player: number): Particle[] {
  const size = [RADIUS, RADIUS] as const;
  return [
    { shape: BALL, colour: INK, size: [RADIUS + 0.045, RADIUS + 0.045] },
    { shape: BALL, colour: PLAYER_COLOURS[player]!, size },
    ...NUMERALS[player]!.map((shape) => ({ shape, colour: INK, size })),
  ];
}

/** The players' numbers in a game of two: over each climber, and on whatever is left for only one of them. */
export class Badges {
  private readonly pools: ParticleEffect[][];
  private readonly shown: number[] = [0, 0];

  constructor(private readonly particles: Particles) {
    this.pools = times(2, (player) => times(COPIES, () => particles.define(badge(player))));
  }

  /** Begins a frame. */
  clear(): void {
    for (const pool of this.pools) for (const effect of pool) effect.hide();
    this.shown.fill(0);
  }

  show(player: number, x: number, y: number): void {
    const pool = this.pools[player]!;
    const index = this.shown[player]!++;
    if (index === pool.length) pool.push(this.particles.define(badge(player)));
    pool[index]!.show(x, y, 1, 1);
  }
}

/** Of two players, the one who can still use a thing that the other has used. `usedBy` has a bit for each. */
export function leftFor(usedBy: number, players: number): number | null {
  return players === 1 || usedBy === 0 || usedBy === 3 ? null : 2 - usedBy;
}
