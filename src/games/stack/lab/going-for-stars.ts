import { isWide, measureWindow } from "../rules/fairness";
import type { Stacker, StackRun } from "../rules/state";
import type { Strategy } from "./simulated-players";

type Wish = (after: Stacker) => boolean;

/** Ticks from the centre tap to the tap that does most for the stars, among those with a fair window. */
function bestAim(run: StackRun): number {
  const { tally, feat: counted, block, plan } = run.players[0]!;
  const { atMost, count } = run.course.feat!;
  const fish: Wish = (after) => plan.fish === 0 || after.tally.fish !== tally.fish;
  const feat: Wish = (after) => (atMost ? after.feat === counted : counted >= count || after.feat > counted);
  const both: Wish = (after) => fish(after) && feat(after);
  for (const wish of [both, fish]) {
    const window = measureWindow(run, wish);
    if (!isWide(window)) continue;
    const [first, last] = [window!.first - block!.centreTap, window!.last - block!.centreTap];
    // If the centre will do, it is also a perfect. Otherwise the middle of the window is safest.
    const isCentreSafe = Math.min(-first, last) > (last - first) / 4;
    return isCentreSafe ? 0 : (first + last) / 2;
  }
  return 0;
}

/**
 * A strategy for one level. It goes for every fish and for the feat, and otherwise for a perfect. In a fight it aims as
 * the bot does.
 */
export function goingForStars(): Strategy {
  // Trying taps is slow, and most runs meet a block in the same way.
  const aims = new Map<string, number>();
  return (run, { score, feat, fight }, { obstacle, width, centreTap }) => {
    if (fight || obstacle) return centreTap;
    const key = `${score} ${feat} ${width.toFixed(1)}`;
    if (!aims.has(key)) aims.set(key, bestAim(run));
    return centreTap + aims.get(key)!;
  };
}
