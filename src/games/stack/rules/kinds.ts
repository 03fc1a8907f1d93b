import { vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { TICK, ticksIn } from "../../../simulation/time";
import { BOUNCE_AND_DIVE, JUMP_UP, type Leap } from "./leaps";
import type { BlockMotion } from "./motion";
import { giveShield } from "./rewards";
import type { Block, Stacker, StackRun } from "./state";
import type { StackTuning } from "./tuning";

// What each kind of block and obstacle does. Its look, sound and words are in ../kinds.ts, and a ruleset's generator
// or a level decides when it comes. docs/extending.md shows how to add one.

type Hook = (run: StackRun, player: Stacker, block: Block) => void;

export interface BlockRules<Event extends string = string> {
  /** The types of event that only this kind emits. Its presentation must give each a sound. */
  events: readonly Event[];
  /** How its size and motion differ from those of a plain block in its place. */
  motion?(plain: BlockMotion, tuning: StackTuning): Partial<BlockMotion>;
  onAppear?: Hook;
  /** Called at the start and at the end of its motion's pause. */
  onStop?: Hook;
  onRestart?: Hook;
  /** Called once it is on the tower, with the penguin on top. `player.plan` is already that of the next block. */
  onLand?: Hook;
  /** How the penguin gets from it to the next block. */
  leap: Leap;
  /** A mirror image comes from the other side, and the two are landed on as one block. */
  isPair: boolean;
}

/** A kind that is like a plain block in all that it does not mention. */
function blockKind<Event extends string = never>(own: Partial<BlockRules<Event>>): BlockRules<Event> {
  return { events: [], leap: JUMP_UP, isPair: false, ...own };
}

export const BLOCK_RULES = {
  plain: blockKind({}),
  golden: blockKind({ onLand: giveShield }),
  narrow: blockKind({
    motion: ({ width, speed }, tuning) => ({
      width: width * tuning.narrowWidth,
      speed: speed * tuning.narrowSpeed,
      topSpeed: speed * tuning.narrowSpeed,
    }),
  }),
  /** Comes just into view, stops for a fixed time, and then rushes in. */
  hesitant: blockKind({
    events: ["windUp"],
    motion: ({ width, speed }, tuning) => ({
      cruise: Math.ceil((width + tuning.hesitantInset) / (speed * TICK)),
      pause: ticksIn(tuning.windUp),
      acceleration: speed / TICK,
      topSpeed: speed * tuning.rush,
    }),
    /** The event's amount is the length of the pause, in seconds. */
    onStop(run, player, block) {
      emit(run, "windUp", player, block, block.motion.pause * TICK);
    },
    onRestart(run, player, block) {
      emit(run, "rush", player, block);
    },
  }),
  /** Enters slowly and gains speed evenly. */
  speeder: blockKind({
    motion: ({ speed }, tuning) => ({
      speed: speed * tuning.speederStart,
      acceleration: tuning.speederGain,
      topSpeed: speed * tuning.rush,
    }),
    onAppear(run, player, block) {
      emit(run, "rush", player, block);
    },
  }),
  /** Slides on with the penguin, so that the next block has a longer or a shorter way to go. */
  slippery: blockKind({
    onLand({ tuning }, player, { heading }) {
      player.slide = heading * tuning.slideDistance;
    },
  }),
  springy: blockKind({ leap: BOUNCE_AND_DIVE }),
  /** Two blocks that meet in the middle, stay together for a moment, and part. */
  pincer: blockKind({
    events: ["clash"],
    isPair: true,
    motion({ speed }, tuning) {
      // The speed is adjusted so that they meet at the very end of a tick.
      const cruise = Math.ceil(tuning.fieldWidth / 2 / (speed * TICK));
      const exact = tuning.fieldWidth / 2 / (cruise * TICK);
      const pause = Math.max(1, ticksIn(tuning.pincerHold));
      return { width: tuning.pincerWidth, speed: exact, topSpeed: exact, cruise, pause };
    },
    onStop(run, player, block) {
      emit(run, "clash", player, vector(0, block.y));
    },
    onRestart(_run, _player, block) {
      block.heading = -block.heading;
    },
  }),
};

/** An obstacle crosses the field before a block, and must not be touched. */
interface ObstacleRules {
  width: number;
  height: number;
  /** It flies at `decoyHeight`, so the penguin must stay down. Any other has to be jumped over. */
  isOverhead: boolean;
  /** Its speed, given that of the block that follows it. */
  speed(blockSpeed: number, tuning: StackTuning): number;
}

const HURDLE: Omit<ObstacleRules, "width" | "height"> = {
  isOverhead: false,
  speed: (_, { hurdleSpeed }) => hurdleSpeed,
};

export const OBSTACLE_RULES = {
  seal: { ...HURDLE, width: 0.8, height: 0.5 },
  snowball: { ...HURDLE, width: 0.72, height: 0.72 },
  /** It comes as fast as its block would, to tempt a jump. */
  decoy: { isOverhead: true, speed: (blockSpeed) => blockSpeed, width: 1.2, height: 0.7 },
} satisfies Record<string, ObstacleRules>;

export type BlockKind = keyof typeof BLOCK_RULES;
export type ObstacleKind = keyof typeof OBSTACLE_RULES;
export type EventOf<Kind extends BlockKind> = (typeof BLOCK_RULES)[Kind]["events"][number];
export const BLOCK_KINDS = Object.keys(BLOCK_RULES) as BlockKind[];
export const OBSTACLE_KINDS = Object.keys(OBSTACLE_RULES) as ObstacleKind[];

/** Null stands for a block, as it does in `Block.obstacle`. */
export function isOverhead(obstacle: ObstacleKind | null | undefined): boolean {
  return !!obstacle && OBSTACLE_RULES[obstacle].isOverhead;
}

/** How a kind moves in place of a plain block of this width and speed. */
export function motionOf(kind: BlockKind, width: number, speed: number, tuning: StackTuning): BlockMotion {
  const plain = { width, speed, cruise: 0, pause: 0, acceleration: 0, topSpeed: speed };
  return { ...plain, ...BLOCK_RULES[kind].motion?.(plain, tuning) };
}
