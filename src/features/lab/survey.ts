import { stack } from "../../games/stack/rules";
import type { BlockPlan } from "../../games/stack/rules/course";
import { isFair, measureSituation, type TapWindow } from "../../games/stack/rules/fairness";
import type { Setup } from "../../simulation/setup";

export const SURVEYED_BLOCKS = 300;

/** The tap windows at one place of the course, in milliseconds. */
export interface BlockWindow {
  index: number;
  /** The narrowest of any situation at any lean, and which that is. */
  length: number;
  hardest: string;
  /** That of the fastest plain block on a straight tower. */
  plain: number;
  verdict: "fair" | "unfair" | "impossible";
}

function nameOf(plans: readonly BlockPlan[]): string {
  const { kind, obstacles, gust, isInFog } = plans[0]!;
  return obstacles[0]?.kind ?? (gust ? "gust" : isInFog ? "fog" : plans[1]?.beat ? "volley" : kind);
}

/** Plays the fastest and the slowest of each situation at each place, at both full leans, with the real rules. */
export function* survey(setup: Setup, blocks: number = SURVEYED_BLOCKS): Generator<BlockWindow> {
  const { tuning, course } = stack.start(setup);
  const known = new Map<string, (TapWindow | null)[]>();
  function measure(plans: BlockPlan[], lean: number): (TapWindow | null)[] {
    const key = JSON.stringify([plans, lean]);
    if (!known.has(key)) known.set(key, measureSituation(plans, tuning, lean));
    return known.get(key)!;
  }

  for (let index = 0; index < blocks; index++) {
    const situations = course.extremesAt(index);
    const leans = tuning.leanGain > 0 && index > tuning.leanFrom ? [-1, 1] : [0];
    const all = situations.flatMap((plans) =>
      leans.flatMap((lean) => measure(plans, lean).map((window) => ({ plans, window, length: window?.length ?? 0 }))),
    );
    const { length, plans } = all.reduce((worst, each) => (each.length < worst.length ? each : worst));
    const verdict = all.some(({ window }) => !window)
      ? "impossible"
      : all.every(({ window }) => isFair(window, index))
        ? "fair"
        : "unfair";
    const plain = Math.min(...situations.slice(0, 2).map((each) => measure(each, 0)[0]?.length ?? 0));
    yield { index, length, hardest: nameOf(plans), plain, verdict };
  }
}
