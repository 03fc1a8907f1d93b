import { climb } from "../../games/climb/rules";
import type { ClimbRun } from "../../games/climb/rules/state";
import { stack } from "../../games/stack/rules";
import { supportingX } from "../../games/stack/rules/landing";
import type { Block, Stacker, StackRun } from "../../games/stack/rules/state";
import { JUMP, NO_INPUT } from "../../simulation/input";
import { randomFor, type Random } from "../../simulation/random";
import type { GameId } from "../../games/list";
import type { Setup } from "../../simulation/setup";
import { TICK, TICK_MS, ticksIn } from "../../simulation/time";

/** Gives the age of the oncoming block at which a player means to tap. `deviation` is their timing error, in ticks. */
export type Strategy = (run: StackRun, player: Stacker, block: Block, deviation: number) => number;

/** A run is given up after this long. */
const LONGEST = ticksIn(15 * 60_000);
/** A player goes for a fish only with this many of their timing errors to spare. */
const CAUTION = 1.5;

/** Ticks from the centre tap to the first tap that takes the fish, and to the last that lands. */
function fishTaps({ tuning }: StackRun, { motion, width }: Block): [nearest: number, farthest: number] {
  const reach = supportingX(Infinity, width, tuning);
  const ticksFor = (distance: number): number => distance / (motion.topSpeed * TICK);
  return [ticksFor(Math.max(tuning.perfectRange, tuning.fishReach * reach)), ticksFor(reach)];
}

export const STRATEGIES = {
  safe: (_, __, { centreTap }) => centreTap,
  /** Aims for the middle of where every fish is taken. */
  greedy(run, { plan }, block) {
    const [nearest, farthest] = fishTaps(run, block);
    return block.centreTap + (block.obstacle ? 0 : (plan.fish * (nearest + farthest)) / 2);
  },
  /** Goes for a fish only if there is a shield to gain and the risk is small, and begins a row only on a straight tower. */
  choosing(run, { plan, shields, lean, fish }, block, deviation) {
    const [nearest, farthest] = fishTaps(run, block);
    const aim = nearest + Math.min(0.8 * deviation, (farthest - nearest) / 3);
    const isWorthIt =
      shields < run.tuning.shields &&
      (fish > 0 || Math.abs(lean) < 0.2) &&
      farthest - aim > (CAUTION - 0.3 * fish) * deviation;
    return block.centreTap + (isWorthIt && !block.obstacle ? plan.fish * aim : 0);
  },
} satisfies Record<string, Strategy>;

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** Plays a run of Stack to its end, with a normal timing error. Each `index` is another player on another seed. */
export function simulate(
  setup: Setup,
  index: number,
  deviationMs: number,
  strategy: Strategy = STRATEGIES.safe,
): StackRun {
  const run = stack.start({ ...setup, seed: `player ${index}` });
  const player = run.players[0]!;
  const random = randomFor(deviationMs, index);
  const deviation = deviationMs / TICK_MS;
  const input = [NO_INPUT];
  let [seen, tapAt] = [null as Block | null, 0];
  while (run.outcome === "playing" && run.tick < LONGEST) {
    const { block } = player;
    if (block && block !== seen)
      [seen, tapAt] = [block, Math.round(strategy(run, player, block, deviation) + deviation * normal(random))];
    input[0] = block && player.canJump && block.age >= tapAt ? JUMP : NO_INPUT;
    stack.step(run, input);
  }
  return run;
}

/**
 * Plays a run of Climb as the bot does, but less well. At a `clumsiness` of 1, it leaves the controls as they are for
 * up to 300 ms after each change, and at each bounce misjudges its place by about 0.6 units.
 */
export function simulateClimb(setup: Setup, index: number, clumsiness: number): ClimbRun {
  const run = climb.start(setup);
  const player = run.players[0]!;
  const random = randomFor(0, index);
  let [awakeAt, bounces, error] = [0, 0, 0];
  while (run.outcome === "playing" && run.tick < LONGEST) {
    if (player.bounces > bounces) [bounces, error] = [player.bounces, 0.6 * clumsiness * normal(random)];
    player.body.x += error;
    const input = run.tick < awakeAt ? NO_INPUT : climb.bot(run, 0);
    player.body.x -= error;
    if (input !== NO_INPUT) awakeAt = run.tick + ticksIn(300 * clumsiness * random());
    climb.step(run, [input]);
  }
  return run;
}

/** The share of a crowd, from the very steady to the very unsteady, who fail a level at one try. */
export function difficultyOf(setup: Setup, mode: GameId): number {
  const crowd = mode === "stack" ? 120 : 60;
  let failed = 0;
  for (let i = 0; i < crowd; i++) {
    const run = mode === "stack" ? simulate(setup, i, 15 + i) : simulateClimb(setup, i, i / crowd);
    if (run.outcome !== "finished") failed++;
  }
  return failed / crowd;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}
