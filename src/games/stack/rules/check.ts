import { rulesetOfLevel, type Fault, type Star, type TimingBar, type Verdict } from "../../../simulation/level";
import { createSetup } from "../../../simulation/setup";
import type { StackFaultCode } from "../words/faults";
import { stack } from ".";
import { FAIR } from "./fair-times";
import { awaitNext, isWide, measureWindow, tryTap, type TapWindow } from "./fairness";
import { isFeatBlock } from "./feats";
import type { StackLevel } from "./level-schema";
import type { Stacker, StackRun } from "./state";
import { isFeatDone } from "../../../simulation/course";
import { checkFight } from "./fight/check";

/** In the editor, a window of the first length fills its bar, and one under the second is marked as tight. */
const BAR_MS = { full: 450, tight: 250 };

function barFor(milliseconds: number, at: number): TimingBar {
  const rating = milliseconds < FAIR.window ? "unfair" : milliseconds < BAR_MS.tight ? "tight" : "easy";
  return { at, milliseconds, share: Math.min(1, milliseconds / BAR_MS.full), rating };
}

/**
 * Plays a level through, leaving each window by one of its edges. `choose` gives the window for what is oncoming.
 * After a block that cannot be passed, it starts again from the next.
 */
function playEdges(level: StackLevel, edge: "first" | "last", choose: (run: StackRun) => TapWindow | null): StackRun {
  const startAt = (from: number): StackRun => stack.start(createSetup(rulesetOfLevel(stack, level), { level, from }));
  let run = startAt(0);
  while (run.players[0]!.score < level.blocks.length) {
    awaitNext(run);
    const window = choose(run);
    run = window ? tryTap(run, window[edge])! : startAt(run.players[0]!.score + 1);
  }
  return run;
}

function faultAt(star: Star, at: number, code: StackFaultCode, window: number = 0): Fault {
  return { star, at, code, values: { block: at + 1, window: Math.floor(window), fair: FAIR.window } };
}

/** The faults of the blocks whose tap windows are too short. */
function tightBlocks(tapWindows: readonly number[]): Fault[] {
  return tapWindows.flatMap((length, at) =>
    length < FAIR.window ? [faultAt("finish", at, length > 0 ? "tightBlock" : "unreachableBlock", length)] : [],
  );
}

export function checkStackLevel(level: StackLevel): Verdict {
  if (!level.fight) return checkCourse(level);
  const { faults, tapWindows } = checkFight(level);
  // A boss that is beaten soon does not come to all of its blocks.
  const bars = tapWindows.map(barFor).filter(({ milliseconds }) => milliseconds < Infinity);
  return { faults: [...tightBlocks(tapWindows), ...faults], bars };
}

/** The window that serves the feat if that is a fair one. Otherwise one that does not, since luck must not count. */
function windowForFeat({ blocks }: StackLevel, run: StackRun): TapWindow | null {
  const { feat: counted, block, score } = run.players[0]!;
  const feat = run.course.feat!;
  const isReached = !feat.atMost && counted >= feat.count;
  if (isReached || block!.obstacle || !isFeatBlock(feat, blocks, score)) return measureWindow(run);
  const serves = (after: Stacker): boolean => after.feat > counted !== (feat.atMost ?? false);
  const window = measureWindow(run, serves);
  return isWide(window) ? window : (measureWindow(run, (after) => !serves(after)) ?? window);
}

/** Proves, with the real rules, that each star can be won with a fair window for every tap that it needs. */
function checkCourse(level: StackLevel): Verdict {
  const faults: Fault[] = [];
  const tapWindows = level.blocks.map(() => Infinity);
  const report = (...fault: Parameters<typeof faultAt>): unknown => faults.push(faultAt(...fault));

  for (const edge of ["first", "last"] as const)
    playEdges(level, edge, (run) => {
      const { score } = run.players[0]!;
      const window = measureWindow(run);
      tapWindows[score] = Math.min(tapWindows[score]!, window?.length ?? 0);
      return window;
    });
  faults.push(...tightBlocks(tapWindows));

  playEdges(level, "last", (run) => {
    const { score, plan, block, tally } = run.players[0]!;
    if (plan.fish === 0 || block!.obstacle) return measureWindow(run);
    const window = measureWindow(run, (after) => after.tally.fish !== tally.fish);
    if (!isWide(window)) report("fish", score, window?.length ? "tightFish" : "unreachableFish", window?.length);
    return window;
  });

  const end = playEdges(level, "last", (run) => windowForFeat(level, run));
  if (faults.length === 0 && !isFeatDone(end.course.goals!.featOf(end.players[0]!, end)))
    report("feat", level.blocks.length - 1, "feat");
  return { faults, bars: tapWindows.map(barFor) };
}
