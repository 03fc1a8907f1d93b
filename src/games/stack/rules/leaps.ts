import { halt } from "../../../physics/body";
import { emit } from "../../../simulation/events";
import { TICK } from "../../../simulation/time";
import { flightTicks } from "./arc";
import { ageAfter } from "./motion";
import type { Block, Stacker, StackRun } from "./state";
import type { StackTuning } from "./tuning";

/** How the penguin gets from the top of the tower onto the next block. The kind of block underfoot chooses it. */
export interface Leap {
  /** Called when the next block is given its size, and again when the lab changes the tuning. */
  prepare?(tuning: StackTuning, player: Stacker): void;
  /** Called once the next block has appeared. */
  onAppear?(run: StackRun, player: Stacker, block: Block): void;
  onTap(run: StackRun, player: Stacker, block: Block): void;
  /** From the tap until the feet come down to the height of the next block's top. */
  ticksToLand(tuning: StackTuning, pace: number): number;
}

/** The ordinary way: a tap jumps. */
export const JUMP_UP: Leap = {
  prepare({ gravity }, { body, plan }) {
    body.gravity.y = -gravity * plan.pace * plan.pace;
  },
  onTap(run, player, block) {
    const { body } = player;
    const { pace, gust } = player.plan;
    player.practising = player.lessons > 0 && !block.obstacle && block.age < block.earliestTap;
    body.jump.y = (run.tuning.jumpSpeed * pace) / TICK;
    if (gust !== 0 && !block.obstacle) body.jump.x = gust / (flightTicks(run.tuning, pace) * TICK) / TICK;
    emit(run, "jump", player, body);
  },
  ticksToLand: flightTicks,
};

/** The penguin is thrown up, and is at its highest as the next block passes underneath. A tap then dives. */
export const BOUNCE_AND_DIVE: Leap = {
  onAppear(run, player, block) {
    const { body } = player;
    const { springHeight } = run.tuning;
    const seconds = (ageAfter(block.motion, block.age, Math.abs(block.x - body.x)) - block.age) * TICK;
    body.gravity.y = (-2 * springHeight) / (seconds * seconds);
    body.jump.y = (2 * springHeight) / seconds / TICK;
    emit(run, "spring", player, body);
  },
  onTap(run, player) {
    halt(player.body);
    player.body.velocity.y = -run.tuning.diveSpeed;
    emit(run, "dive", player, player.body);
  },
  ticksToLand: ({ springHeight, blockHeight, diveSpeed }) => (springHeight - blockHeight) / diveSpeed / TICK,
};
