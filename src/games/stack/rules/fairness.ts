import { JUMP, NO_INPUT } from "../../../simulation/input";
import { NEVER, TICK_MS, ticksIn } from "../../../simulation/time";
import { isPair } from "./block";
import type { BlockPlan } from "./course";
import { createRun } from "./start";
import { hasGotPast, type Stacker, type StackRun } from "./state";
import { step } from "./step";
import type { StackTuning } from "./tuning";
import { FAIR } from "./fair-times";

/** Taps are given as the age of the block or the obstacle, in ticks. */
export interface TapWindow {
  /** The unbroken stretch of taps that succeed, around the tap for the centre. */
  first: number;
  last: number;
  /** How much of that stretch is left once a player has had time to react to the last signal, in ms. */
  length: number;
  /** From the centre tap to the nearest tap that fails, in ms. */
  margin: number;
  /** Whether the player has had time to react when the centre tap is due. */
  centreInTime: boolean;
}

const TAP = [JUMP];
const WAIT = [NO_INPUT];
/** A block or an obstacle that has not been dealt with by then never will be. */
const LONGEST_TICKS = 3000;

/** Many times as fast as `copyRun`, because it shares what one block does not change. */
function copy(run: StackRun): StackRun {
  const player = run.players[0]!;
  const { body, block } = player;
  const vectors = {
    velocity: { ...body.velocity },
    gravity: { ...body.gravity },
    jump: { ...body.jump },
    bounce: { ...body.bounce },
  };
  const own = {
    body: { ...body, ...vectors },
    previous: { ...player.previous },
    tower: player.tower.slice(),
    tally: { ...player.tally },
    fight: player.fight && { ...player.fight },
  };
  return {
    ...run,
    players: [{ ...player, ...own, leaving: null, block: block && { ...block, velocity: { ...block.velocity } } }],
  };
}

/** Plays on until a block or an obstacle has appeared, or the run has ended. */
export function awaitNext(run: StackRun): void {
  while (!run.players[0]!.block && run.outcome === "playing") step(run, WAIT);
}

/** Plays what is oncoming with one tap, and gives the run after it. Null for a miss. */
export function tryTap(from: StackRun, age: number): StackRun | null {
  const run = copy(from);
  const player = run.players[0]!;
  // The loop also ends once the penguin is back on its feet with its jump spent, since it can then only be hit.
  while (player.block && player.block.age < LONGEST_TICKS && (player.canJump || player.state !== "idle"))
    step(run, player.block.age === age ? TAP : WAIT);
  return hasGotPast(player, from.players[0]!) ? run : null;
}

/** Measures the window for what is oncoming by trying tap after tap, until one fails on each side. Null if none succeeds. */
export function measureWindow(run: StackRun, isWanted: (after: Stacker) => boolean = () => true): TapWindow | null {
  const player = run.players[0]!;
  const block = player.block!;
  const { centreTap, motion } = block;
  function succeeds(age: number): boolean {
    const after = age >= block.age && tryTap(run, age);
    return !!after && isWanted(after.players[0]!);
  }
  if (centreTap === NEVER)
    return succeeds(NEVER)
      ? { first: NEVER, last: NEVER, length: Infinity, margin: Infinity, centreInTime: true }
      : null;

  let centre = Math.max(block.age, centreTap);
  if (!succeeds(centre))
    for (centre = block.age; !succeeds(centre); centre++) if (centre > centreTap + 120) return null;
  let [first, last] = [centre, centre];
  while (succeeds(first - 1)) first--;
  // A spring can land the penguin with no tap at all, and then no tap is too late.
  while (last < centre + 120 && succeeds(last + 1)) last++;

  // The player's reaction time runs from the block's first tick in view or, for one that stops, from its stop.
  const reacted = (isPair(player, block) ? 0 : motion.cruise) + 1 + ticksIn(FAIR.reaction);
  return {
    first,
    last,
    length: Math.max(0, last + 1 - Math.max(first, reacted)) * TICK_MS,
    // Measured from the middle of the centre's tick to the edge of the nearest failing one.
    margin: (Math.min(centreTap - first, last - centreTap) + 0.5) * TICK_MS,
    centreInTime: centreTap >= reacted,
  };
}

/**
 * The window of each obstacle and block of a situation, on a tower that keeps one lean. Each is left by its last
 * tap, which gives the next the least time. The list ends at a null.
 */
export function measureSituation(
  plans: readonly BlockPlan[],
  standard: StackTuning,
  lean: number,
): (TapWindow | null)[] {
  const tuning = { ...standard, boostBlocks: 0, shields: 0, secondChances: 0, firstWait: 0 };
  const blockAt = (index: number): BlockPlan => plans[index] ?? plans[0]!;
  let run = createRun(
    { players: 1, from: 0, lessons: 0 },
    { tuning, course: { finish: plans.length, blockAt, extremesAt: () => [] } },
  );
  const windows: (TapWindow | null)[] = [];
  while (run.outcome === "playing") {
    run.players[0]!.lean = lean;
    awaitNext(run);
    const window = measureWindow(run);
    windows.push(window);
    if (!window) break;
    run = tryTap(run, window.last)!;
  }
  return windows;
}

export function isFair(window: TapWindow | null, index: number): boolean {
  if (!window) return false;
  const owed = index === 0 ? FAIR.firstWindow : FAIR.window;
  return (
    window.length >= owed && (index > FAIR.marginUntil || (window.margin >= FAIR.centreMargin && window.centreInTime))
  );
}

export function isWide(window: TapWindow | null): boolean {
  return window !== null && window.length >= FAIR.window;
}
