import { isFeatDone } from "../../../../simulation/course";
import { PHASES } from "../../../../simulation/fight";
import { rulesetOfLevel, type Fault, type Star } from "../../../../simulation/level";
import { createSetup } from "../../../../simulation/setup";
import type { StackFaultCode } from "../../words/faults";
import { stack } from "..";
import { FAIR } from "../fair-times";
import { awaitNext, isWide, measureWindow, tryTap, type TapWindow } from "../fairness";
import type { StackLevel } from "../level-schema";
import type { Stacker, StackRun } from "../state";
import { GAINS } from "./state";

/** A boss that goes through its script this often without being hurt cannot be. */
const MOST_ROUNDS = 4;

/** What a player hopes for from the oncoming thing, given how they stood before it. */
type Wish = (after: Stacker, before: Stacker) => boolean;

const hit: Wish = ({ fight }) => fight!.gain >= GAINS.hit;
const bigHit: Wish = ({ fight }) => fight!.gain === GAINS.bigHit;
const fish: Wish = ({ tally }, before) => tally.fish !== before.tally.fish;
const noHit: Wish = ({ fight }) => fight!.gain === GAINS.none;

/** The window of the first wish that has a fair one, or else that of getting past in any way. */
function windowFor(run: StackRun, wishes: readonly Wish[]): TapWindow | null {
  for (const wish of wishes) {
    const window = measureWindow(run, (after) => wish(after, run.players[0]!));
    if (isWide(window)) return window;
  }
  // A hit that only luck could repeat must not count.
  const harmless = measureWindow(run, (after) => noHit(after, run.players[0]!));
  return isWide(harmless) ? harmless : measureWindow(run);
}

/** Proves, with the real rules, that each star of a fight can be won with a fair window for every tap that it needs. */
export function checkFight(level: StackLevel): { faults: Fault[]; tapWindows: number[] } {
  const { blocks } = level;
  const tapWindows = blocks.map(() => Infinity);
  const faults: Fault[] = [];
  function report(star: Star, at: number, code: StackFaultCode, phase: number): void {
    if (!faults.some((fault) => fault.code === code && fault.at === at))
      faults.push({ star, at, code, values: { phase, fair: FAIR.window } });
  }

  /** Fights from a phase on, leaving each window by one of its edges. It stops where it cannot go on. */
  function play(from: number, edge: "first" | "last", wishesIn: (run: StackRun) => Wish[]): StackRun {
    let run = stack.start(createSetup(rulesetOfLevel(stack, level), { level, from }));
    let [health, rounds] = [0, 0];
    for (awaitNext(run); run.outcome === "playing"; awaitNext(run)) {
      const { fight } = run.players[0]!;
      const at = fight!.scripted;
      if (fight!.health !== health) [health, rounds] = [fight!.health, fight!.rounds];
      const window = windowFor(run, wishesIn(run));
      tapWindows[at] = Math.min(tapWindows[at]!, measureWindow(run)?.length ?? 0);
      if (!window) break;
      if (fight!.rounds > rounds + MOST_ROUNDS) {
        report("finish", at, "noOpening", fight!.phase);
        break;
      }
      run = tryTap(run, window[edge])!;
    }
    return run;
  }

  // A player can go on from any phase, so each must be fair from its own start too.
  for (let from = 0; from < PHASES; from++) play(from, "first", () => [hit]);
  play(0, "last", () => [hit]);
  if (faults.length > 0 || tapWindows.some((length) => length < FAIR.window)) return { faults, tapWindows };

  const lacksFish = ({ players, course }: StackRun): boolean => (players[0]!.tally.fish ?? 0) < course.goals!.fish;
  if (lacksFish(play(0, "last", (run) => (lacksFish(run) ? [fish, hit] : [hit]))))
    report("fish", blocks.length - 1, "fightFish", PHASES);
  const end = play(0, "last", () => [bigHit, hit]);
  if (!isFeatDone(end.course.goals!.featOf(end.players[0]!, end))) report("feat", blocks.length - 1, "bigHits", PHASES);
  return { faults, tapWindows };
}
