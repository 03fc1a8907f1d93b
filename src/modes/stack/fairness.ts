import { JUMP, NO_INPUT } from "../../rules/run";
import { TICK_MS, ticksIn } from "../../rules/time";
import type { Tuning } from "../../rules/tuning";
import { sendBlock } from "./block";
import { ticksToTravel, type BlockPlan } from "./plan";
import { start } from "./state";
import { step } from "./step";
import { blockAt } from "./tower";

/** What every block owes the player, in milliseconds. */
export const FAIR = { reaction: 250, window: 120, firstWindow: 350, centreMargin: 100 };

/** Taps are given as the block's age in ticks. */
export interface TapWindow {
  /** The unbroken stretch of taps that land, around the one that lands nearest the centre. */
  first: number;
  centre: number;
  last: number;
  /** How much of that stretch is left once a player has had time to react, in ms. */
  length: number;
  /** From the centre tap to the nearest tap that fails, in ms. */
  margin: number;
  /** Whether the player has had time to react when the centre tap is due. */
  centreInTime: boolean;
}

const TAP = [JUMP];
const WAIT = [NO_INPUT];

/** Plays one block with the real rules. Gives the landing's distance from its centre, or null for a miss. */
function tryTap(plan: BlockPlan, tuning: Tuning, age: number): number | null {
  const run = start({ seed: "", players: 1, tuning, from: 0, lessons: 0 });
  const player = run.players[0]!;
  player.plan = plan;
  sendBlock(run, player);
  while (player.block) step(run, player.block.age === age ? TAP : WAIT);
  return player.state === "out" ? null : Math.abs(blockAt(player.tower, 0).x);
}

/** Measures a block's tap window by trying every tap there is. Null if none lands. */
export function measureWindow(plan: BlockPlan, tuning: Tuning): TapWindow | null {
  const offsets: (number | null)[] = [];
  const lastChance = ticksToTravel(plan, tuning.fieldWidth / 2);
  for (let age = 0; age <= lastChance; age++) offsets.push(tryTap(plan, tuning, age));
  const centre = offsets.indexOf(Math.min(...offsets.map((offset) => offset ?? Infinity)));
  if (centre < 0) return null;

  const lands = (age: number): boolean => typeof offsets[age] === "number";
  let [first, last] = [centre, centre];
  while (lands(first - 1)) first--;
  while (lands(last + 1)) last++;
  // A block shows once it has moved for a tick.
  const reacted = 1 + ticksIn(FAIR.reaction);
  return {
    first,
    centre,
    last,
    length: Math.max(0, last + 1 - Math.max(first, reacted)) * TICK_MS,
    // Measured from the middle of the centre's tick to the edge of the nearest failing one.
    margin: (Math.min(centre - first, last - centre) + 0.5) * TICK_MS,
    centreInTime: centre >= reacted,
  };
}

export function isFair(window: TapWindow | null, level: number): boolean {
  if (!window) return false;
  const owed = level === 0 ? FAIR.firstWindow : FAIR.window;
  return window.length >= owed && window.margin >= FAIR.centreMargin && window.centreInTime;
}
