import type { FeatCount } from "./course";
import { rulesetOfLevel, type Level } from "./level";
import { createSetup } from "./setup";
import type { Bench, Trial } from "./trial";

// Finds the counts at which a level's feat can be met. All that it knows of a feat is that it has a count.

/** No limit that is looser than this is tried. */
const LOOSEST_LIMIT = 10_000;
/** A new limit is this many times the tightest that the check can meet, because the check makes no mistakes. */
const LIMIT_SLACK = 1.25;

export function featCountOf({ rules }: Bench, level: Level): FeatCount {
  const run = rules.start(createSetup(rulesetOfLevel(rules, level), { level }));
  return run.course.goals!.featOf(run.players[0]!, run);
}

function withCount({ format }: Bench, level: Level, count: number): Level {
  if (level.fight) return { ...level, fight: { ...level.fight, bigHits: count } };
  const { feat = format.defaults.feat } = level as { feat?: unknown };
  return { ...level, feat: { ...(feat as object), count } } as Level;
}

function canMeet(bench: Bench, level: Level, count: number): boolean {
  return bench.check(withCount(bench, level, count))?.faults.every(({ star }) => star !== "feat") ?? false;
}

/** The count that is nearest to `missed` and can be met, looking as far as `easiest`. */
function countBetween(bench: Bench, level: Level, missed: number, easiest: number): number | null {
  if (easiest === missed || !canMeet(bench, level, easiest)) return null;
  let met = easiest;
  while (Math.abs(met - missed) > 1) {
    // The geometric mean comes down from the loosest limit in a few steps.
    const middle = Math.floor(Math.sqrt((Math.min(met, missed) + 2) * Math.max(met, missed)));
    const count = Math.min(middle, Math.max(met, missed) - 1);
    if (canMeet(bench, level, count)) met = count;
    else missed = count;
  }
  return met;
}

/** For a feat that cannot be met: the level with the nearest count that can. */
export function nearestCount(bench: Bench, level: Level): Trial | null {
  const { target: from, isLimit } = featCountOf(bench, level);
  const to = countBetween(bench, level, from, isLimit ? LOOSEST_LIMIT : 1);
  return to === null ? null : { level: withCount(bench, level, to), changes: [{ code: "count", at: 0, from, to }] };
}

/** For a feat of a new kind, whose count still belongs to the old kind: the level with a count that suits it. */
export function withFittingCount(bench: Bench, level: Level): Level {
  const { target, isLimit } = featCountOf(bench, level);
  // Another fault can hide the feat's, and then any count seems to be met.
  if (bench.check(level)?.faults.some(({ star }) => star !== "feat") ?? true) return level;
  if (isLimit) {
    const tightest = canMeet(bench, level, 0) ? 0 : countBetween(bench, level, 0, LOOSEST_LIMIT);
    return tightest === null ? level : withCount(bench, level, Math.ceil(tightest * LIMIT_SLACK));
  }
  const wanted = Math.max(1, target);
  const count = canMeet(bench, level, wanted) ? wanted : countBetween(bench, level, wanted, 1);
  // Not every game's feat can have a count of 0.
  return withCount(bench, level, count ?? (canMeet(bench, level, 0) ? 0 : 1));
}
