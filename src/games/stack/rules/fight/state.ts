import type { Vector } from "../../../../physics/vector";
import type { Fight } from "../../../../simulation/fight";
import type { BlockPlan } from "../course";
import type { Block, Stacker, StackRun } from "../state";

export const STACK_BOSSES = ["walrus", "yeti", "narwhal", "hare", "bear", "owl"] as const;
export type StackBoss = (typeof STACK_BOSSES)[number];

/** The things that only a boss sends. Each boss's file says what its own do. */
export type Role = "rally" | "ball" | "giant" | "charge" | "lunge" | "hats" | "gale" | "stare" | "doze";

/** One thing that a boss sends: the one obstacle of its plan or, if that has none, its block. */
export interface Move {
  plan: BlockPlan;
  role: Role | null;
}

/** What the way in which a thing was met has done for the player. The proof of fairness looks for the most. */
export const GAINS = { none: 0, hit: 1, bigHit: 2 };

/** In a "tell" the boss signals its move, which is on the field during an "attack". A "shot" is on its way to the boss. */
export interface StackFight extends Fight<"tell" | "attack" | "shot"> {
  boss: StackBoss;
  /** The latest move, and one that the boss makes next in place of its script's. */
  move: Move;
  queued: Move | null;
  /** The index of the next move in the phase's script, which repeats. */
  cursor: number;
  /** How often the boss has come to the end of a script, and the index of the level's block that it has last taken from one. */
  rounds: number;
  scripted: number;
  /** How many things have been got past. */
  met: number;
  /** One of `GAINS`, for the latest thing. */
  gain: number;
  /** How far the player is into whatever builds up to the boss's hardest hit. */
  combo: number;
  /** A choice that the boss has made for its latest move, such as the end of a block that has the flag. */
  pick: number;
  shot: Vector & { harm: number; isBig: boolean };
}

export type Fighter = Stacker & { fight: StackFight };

/** What makes one boss's fight its own. Each hook is called in the order of this list. */
export interface BossRules {
  /** What a block of a level needs, if it is to give the player a chance to hurt this boss. */
  opening: object;
  /** Turns its script's next move into the one that it makes. */
  choose?(run: StackRun, player: Fighter, plan: BlockPlan): Move;
  /** Called once the move's thing has appeared, to change its size, its motion, or the best time to tap. */
  shape?(run: StackRun, player: Fighter, block: Block): void;
  /** Called on each tick of an attack. It says whether it has settled the tick, so that the ordinary rules need not. */
  collide?(run: StackRun, player: Fighter, block: Block): boolean;
  /** Called once the thing has been got past, unless the boss has begun another act. `next` is its script's next plan. */
  after?(run: StackRun, player: Fighter, block: Block, next: BlockPlan): void;
}
