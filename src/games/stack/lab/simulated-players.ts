import { JUMP, NO_INPUT } from "../../../simulation/input";
import { insert, type Log } from "../../../simulation/input-log";
import { randomFor } from "../../../simulation/random";
import type { Setup } from "../../../simulation/setup";
import { TICK, TICK_MS } from "../../../simulation/time";
import { LONGEST_RUN, normal } from "../../simulated-players";
import { stack } from "../rules";
import { supportingX } from "../rules/landing";
import type { Block, Stacker, StackRun } from "../rules/state";

/** Gives the age of the oncoming block at which a player means to tap. `deviation` is their timing error, in ticks. */
export type Strategy = (run: StackRun, player: Stacker, block: Block, deviation: number) => number;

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

/**
 * Plays a run of Stack to its end, with a normal timing error. Each `index` is another player on another seed. Its taps
 * go into `log`.
 */
export function simulate(
  setup: Setup,
  index: number,
  deviationMs: number,
  strategy: Strategy = STRATEGIES.safe,
  log: Log = [],
): StackRun {
  const run = stack.start({ ...setup, seed: `player ${index}` });
  const player = run.players[0]!;
  const random = randomFor(deviationMs, index);
  const deviation = (deviationMs * (setup.assist?.speed ?? 1)) / TICK_MS;
  let [seen, tapAt] = [null as Block | null, 0];
  while (run.outcome === "playing" && run.tick < LONGEST_RUN) {
    const { block } = player;
    if (block && block !== seen)
      [seen, tapAt] = [block, Math.round(strategy(run, player, block, deviation) + deviation * normal(random))];
    const taps = block && player.canJump && block.age >= tapAt;
    if (taps) insert(log, run.tick, 0, JUMP);
    stack.step(run, [taps ? JUMP : NO_INPUT]);
  }
  return run;
}
