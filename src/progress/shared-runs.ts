import type { Recording } from "../recording/recording";
import { hashText } from "../simulation/random";
import { byRank, type RunResult } from "../simulation/ranking";
import type { Entry, Save, SharedRun } from "./save";

// Runs that are compared with friends': theirs, and the player's own on the same courses.

/** Runs can be compared if they have all of these in common. */
export type CourseKey = Pick<SharedRun, "mode" | "ruleset" | "seed">;

export function courseOf({ mode, setup: { ruleset, seed } }: Pick<Recording, "mode" | "setup">): CourseKey {
  return { mode, ruleset, seed };
}

export function isOn(course: CourseKey): (run: CourseKey) => boolean {
  return ({ mode, ruleset, seed }) => mode === course.mode && ruleset === course.ruleset && seed === course.seed;
}

/** All of the player's runs on one course get the same id, so that a merge keeps only the best of them. */
export function ownBestOn({ mode, ruleset, seed }: CourseKey, entry: Entry): SharedRun {
  return { ...entry, id: `${mode} ${ruleset} ${hashText(seed)}`, mode, ruleset, seed, name: "" };
}

/** Friends' runs on a course and the player's own best, best first. */
export function tableOf({ friends, ownBests }: Save, course: CourseKey): (SharedRun & { isOwn: boolean })[] {
  const marked = (runs: SharedRun[], isOwn: boolean): (SharedRun & { isOwn: boolean })[] =>
    runs.filter(isOn(course)).map((run) => ({ ...run, isOwn }));
  return [...marked(friends, false), ...marked(ownBests, true)].sort(byEntryRank);
}

/** For sorting stored runs, which are all of endless courses: the better comes first. */
export function byEntryRank(a: Entry, b: Entry): number {
  return byRank(resultOfEntry(a), resultOfEntry(b));
}

function resultOfEntry({ score, perfects, ticks }: Entry): RunResult {
  return { score, perfects: perfects ?? null, ticks, distance: null, isFinished: false, stars: 0, fish: 0 };
}
