import * as v from "valibot";
import { joinChanges } from "../words/cures";
import { featCountOf, nearestCount } from "./feat-count";
import { STARS, type Fault, type Level, type Verdict } from "./level";
import type { LevelFormat, RulesManifest } from "./manifest";
import { join, type Bench, type Trial } from "./trial";

// A cure is a trial that the check has passed: it removes a level's first fault, and adds none.

/** How long the editor and the command look for one. A check that has begun by then is played to its end. */
const CURE_MILLISECONDS = 20_000;
const MOST_CHANGES = 4;
/** Once a trial has brought a later fault to light, this many more are made for one that does without a second change. */
const PATIENCE = 3;

/** A `mayGoOn` for a search that begins now, by a clock in milliseconds. */
export function forCureTime(now: () => number): () => boolean {
  const end = now() + CURE_MILLISECONDS;
  return () => now() < end;
}

/** `mayGoOn` is asked before each check. */
export function createBench({ rules, levelFormat }: RulesManifest, mayGoOn: () => boolean): Bench {
  const format = levelFormat!;
  const verdicts = new Map<string, Verdict>();
  function check(level: Level): Verdict | null {
    const text = JSON.stringify(level);
    if (!verdicts.has(text) && mayGoOn() && v.is(format.schema, level)) verdicts.set(text, format.check(level));
    return verdicts.get(text) ?? null;
  }
  return { rules, format, check };
}

/** The check reports faults by their star, and then from the bottom up. Above 0 if `a` would come after `b`. */
function compare(a: Fault, b: Fault): number {
  if (a.star !== b.star) return STARS[a.star] - STARS[b.star];
  // A level has one feat, wherever it fails. A phase is at fault as a whole.
  if (a.star === "feat") return 0;
  return a.values.phase && b.values.phase ? a.values.phase - b.values.phase : a.at - b.at;
}

function* trialsFor(bench: Bench, level: Level, fault: Fault, verdict: Verdict): Generator<Trial> {
  const ownTrials = (): Iterable<Trial> => bench.format.trialsFor(level, fault, verdict, bench);
  if (fault.star !== "feat") return yield* ownTrials();
  const eased = nearestCount(bench, level);
  if (eased) yield eased;
  yield* ownTrials();
  if (featCountOf(bench, level).isLimit) return;
  for (const trial of ownTrials()) {
    const alsoEased = nearestCount(bench, trial.level);
    if (alsoEased) yield join(trial, alsoEased);
  }
}

/** Removes `fault`, and leaves no fault but those of `allowed`, with at most `room` changes. */
function cureFault(
  bench: Bench,
  level: Level,
  verdict: Verdict,
  fault: Fault,
  allowed: Fault[],
  room: number,
): Trial | null {
  // The check stops at a gap, and judges a feat only if all else is fair. So a trial that works can show a fault that
  // was hidden, which is then cured too.
  let furthest: { trial: Trial; verdict: Verdict; fault: Fault } | null = null;
  let patience = PATIENCE;
  function goOn(): Trial | null {
    if (!furthest) return null;
    const { trial, ...next } = furthest;
    [furthest, patience] = [null, PATIENCE];
    const rest = cureFault(bench, trial.level, next.verdict, next.fault, allowed, room - trial.changes.length);
    return rest && join(trial, rest);
  }

  for (const trial of trialsFor(bench, level, fault, verdict)) {
    const after = bench.check(trial.level);
    if (!after) continue;
    const added = after.faults.filter((each) => !allowed.some((known) => compare(each, known) === 0));
    if (added.length === 0) return trial;
    const isStep = trial.changes.length < room && added.every((each) => compare(each, fault) > 0);
    if (isStep && (!furthest || compare(added[0]!, furthest.fault) > 0))
      furthest = { trial, verdict: after, fault: added[0]! };
    const cure = furthest && patience-- === 0 && goOn();
    if (cure) return cure;
  }
  return goOn();
}

/** The first trial that cures the first fault of a level's verdict. Null if there is no fault, or none is found in time. */
export function findCure(bench: Bench, level: Level, verdict: Verdict): Trial | null {
  const [first, ...rest] = verdict.faults;
  if (!first) return null;
  const allowed = rest.filter((fault) => compare(fault, first) !== 0);
  return cureFault(bench, level, verdict, first, allowed, MOST_CHANGES);
}

export function describeCure({ describeChange }: LevelFormat, { changes }: Trial): string {
  return joinChanges(changes.map(describeChange));
}

/** Cures one fault after another, for as long as a cure is found. */
export function cureAll(bench: Bench, level: Level): Level {
  const verdict = bench.check(level);
  const cure = verdict && findCure(bench, level, verdict);
  return cure ? cureAll(bench, cure.level) : level;
}
