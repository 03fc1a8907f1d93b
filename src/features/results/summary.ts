import type { Attempt } from "../../activity/attempt";
import type { ScreenFlow } from "../../activity/screen-flow";
import type { Match } from "../../activity/match";
import type { GameDefinition } from "../../games/definition";
import { nearestTarget, type Target } from "../../progress/nearest";
import type { Progress } from "../../progress/progress";
import type { Store } from "../../progress/store";
import { STARS, starsOf, type Star } from "../../simulation/level";
import { currentRuleset, type Winner } from "../../simulation/rules";
import type { Run } from "../../simulation/run";
import { formatDay } from "../../words/dates";
import { words } from "../../words/play";
import { raceVerdict, type Title } from "./race-verdict";

/** The results in words, for the card to draw and a screen reader to say. */
export interface Summary {
  title: string;
  headline: string;
  recordLine: string;
  highlighted: boolean;
  verdict: string;
  /** Of a level, in place of the headline. */
  stars?: readonly { name: string; isWon: boolean }[];
  /** The nearest thing still to win. */
  target?: Target;
}

export interface SummarySources {
  flow: ScreenFlow;
  progress: Progress;
  match: Match;
  store: Store;
}

/** Null while the winner can still change. */
export function describeWinner(winner: Winner): string | null {
  if (winner === null) return null;
  return winner === "draw" ? words.results.playersDraw : words.results.playerWins(winner + 1);
}

export function summarise(sources: SummarySources, definition: GameDefinition): Summary {
  const { flow, progress, store } = sources;
  const { run, attempt, rules } = flow;
  if (run.players.length > 1) return summariseRound(sources, definition);

  const { title, isWon } = titleOf(attempt, definition, progress.isRecord);
  const { level } = attempt.timeline.setup;
  return {
    title,
    headline: String(run.players[0]!.score),
    recordLine: level
      ? words.results.feat(definition.describeFeat(level))
      : withRuleset(attempt, recordLineOf(attempt, progress, title === words.newRecord)),
    highlighted: isWon,
    verdict: definition.verdictOn(run),
    stars: level ? starsIn(run) : undefined,
    target: attempt.earns ? nearestTarget(store.save, progress.rewards, rules.name) : undefined,
  };
}

function summariseRound({ flow: { run, rules }, match }: SummarySources, definition: GameDefinition): Summary {
  const winner = rules.winner(run);
  return {
    title: describeWinner(winner)!,
    headline: run.players.map(({ score }) => score).join(" : "),
    recordLine: words.results.roundsWon(...match.wins),
    highlighted: winner !== "draw",
    verdict: definition.explain(run),
  };
}

function starsIn(run: Run): Summary["stars"] {
  const { finish, fish, feat } = words.results.starNames;
  const names = { finish, fish: fish(run.players[0]!.tally.fish ?? 0, run.course.goals!.fish), feat };
  const won = starsOf(run);
  return Object.entries(STARS).map(([star, bit]) => ({ name: names[star as Star], isWon: (won & bit) !== 0 }));
}

/** A race can be under an earlier ruleset, whose records are its own. */
function withRuleset({ timeline: { setup, rules } }: Attempt, line: string): string {
  return setup.ruleset === currentRuleset(rules).id ? line : words.results.underRuleset(line, setup.ruleset);
}

function titleOf(attempt: Attempt, definition: GameDefinition, isRecord: boolean): Title {
  const { run, ghosts, eligibility, timeline } = attempt;
  const race = raceVerdict(attempt, definition);
  // Against friends, who won matters more than any record.
  if (race && ghosts.some(({ isOwn }) => !isOwn)) return race;
  if (eligibility.daily) return { title: words.results.daily(formatDay(eligibility.daily)), isWon: isRecord };
  if (isRecord) return { title: words.newRecord, isWon: true };
  if (race) return race;
  if (run.outcome === "finished") return { title: words.results.finished, isWon: true };
  if (run.course.finish === null) return { title: words.results.score, isWon: false };
  const distance = timeline.rules.distanceOf(run.players[0]!);
  return { title: words.results.unfinished(distance, run.course.finish), isWon: false };
}

function recordLineOf(attempt: Attempt, progress: Progress, titleSaysRecord: boolean): string {
  const { eligibility, run, countedBeforeLab } = attempt;
  const { score } = run.players[0]!;
  const { best, before, records } = progress;
  const { record } = words;
  if (countedBeforeLab > 0) return record.countedBeforeLab(countedBeforeLab);
  // An endless run of one player has no other reason not to count.
  if (eligibility.exclusion) return record.excluded[eligibility.exclusion as keyof typeof record.excluded];
  if (progress.isRecord) {
    if (before.best === 0) return record.first;
    return titleSaysRecord ? record.beatenBy(score - before.best, before.best) : record.newBy(score - before.best);
  }
  if (best === 0) return record.none;
  const daysBest = eligibility.daily && records.dailies[eligibility.daily]?.score;
  if (typeof daysBest === "number")
    return score < daysBest ? record.shortOfDay(daysBest - score, daysBest) : record.bestOfDay;
  return score === best ? record.equalled(score) : record.shortOfBest(best - score, best);
}

export function describeTarget({ task, progress, target }: Target): string {
  return words.results.target(task, progress, target);
}

export function inWords({ title, headline, recordLine, verdict, stars, target }: Summary): string {
  const { gameOver, starWon, starMissed } = words.spoken;
  const main = stars?.map(({ name, isWon }) => (isWon ? starWon : starMissed)(name)) ?? [headline];
  return gameOver(title, [...main, recordLine, target ? `${verdict} ${describeTarget(target)}` : verdict]);
}
