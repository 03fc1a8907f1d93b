import type { SurveyPoint } from "../../../simulation/lab";
import type { Setup } from "../../../simulation/setup";
import { stack } from "../rules";
import type { BlockPlan } from "../rules/course";
import { isFair, measureSituation, type TapWindow } from "../rules/fairness";

export const SURVEYED_BLOCKS = 300;

function nameOf(plans: readonly BlockPlan[]): string {
  const { kind, obstacles, gust, isInFog } = plans[0]!;
  return obstacles[0]?.kind ?? (gust ? "gust" : isInFog ? "fog" : plans[1]?.beat ? "volley" : kind);
}

/** Plays the fastest and the slowest of each situation at each place, at both full leans, with the real rules. */
export function* survey(setup: Setup, blocks: number = SURVEYED_BLOCKS): Generator<SurveyPoint> {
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
