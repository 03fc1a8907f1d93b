import { Attempt } from "../activity/attempt";
import type { Exclusion } from "../activity/eligibility";
import { ScreenFlow } from "../activity/screen-flow";
import { Match } from "../activity/match";
import type { GameDefinition } from "../games/definition";
import { nearestTarget, type Target } from "../progress/nearest";
import { Progress } from "../progress/progress";
import type { Store } from "../progress/store";
import { STARS, starsOf, type Star } from "../simulation/level";
import { currentRuleset } from "../simulation/rules";
import { describeWinner, formatDay } from "./words";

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

const EXCLUDED: Partial<Record<Exclusion, string>> = {
  lab: "A lab run",
  bot: "The bot",
  headStart: "A head start",
  custom: "A custom run",
};

export function summarise({ flow, progress, match, store }: SummarySources, definition: GameDefinition): Summary {
  const { run, attempt, rules } = flow;
  const { score } = run.players[0]!;
  if (run.players.length > 1) {
    const winner = rules.winner(run);
    return {
      title: describeWinner(winner)!,
      headline: `${score} : ${run.players[1]!.score}`,
      recordLine: `Rounds won: ${match.wins[0]} to ${match.wins[1]}`,
      highlighted: winner !== "draw",
      verdict: definition.explain(run),
    };
  }

  const { title, isWon } = titleOf(attempt, progress.isRecord);
  const recordLine = recordLineOf(attempt, progress, title === RECORD_TITLE) + rulesetNote(attempt);
  const target = attempt.earns ? nearestTarget(store.save, progress.rewards, rules.name) : undefined;
  const summary = {
    title,
    headline: String(score),
    recordLine,
    highlighted: isWon,
    verdict: definition.verdictOn(run),
    target,
  };
  const { level } = attempt.timeline.setup;
  if (!level || attempt.activity.kind !== "level") return summary;
  const stars = starsOf(run);
  const names = {
    finish: "Finish",
    fish: `Fish ${run.players[0]!.tally.fish ?? 0}/${run.course.goals!.fish}`,
    feat: "Feat",
  };
  return {
    ...summary,
    title:
      stars > 0 ? "Finished!" : `${rules.isSteered ? run.players[0]!.tally.height : score} of ${run.course.finish}`,
    recordLine: `Feat: ${definition.describeFeat(level)}`,
    stars: Object.entries(STARS).map(([star, bit]) => ({ name: names[star as Star], isWon: (stars & bit) !== 0 })),
  };
}

/** A race can be under an earlier ruleset, whose records are its own. */
function rulesetNote({ timeline: { setup, rules } }: Attempt): string {
  return setup.ruleset === currentRuleset(rules).id ? "" : ` (ruleset ${setup.ruleset})`;
}

const RECORD_TITLE = "New record!";

/** Against friends, who won matters more than any record. */
function titleOf({ run, ghosts, eligibility }: Attempt, isRecord: boolean): { title: string; isWon: boolean } {
  const rival = ghosts.toSorted((a, b) => b.finalScore - a.finalScore)[0];
  const isAgainstFriends = ghosts.some(({ isOwn }) => !isOwn);
  if (!isAgainstFriends && eligibility.daily)
    return { title: `Daily, ${formatDay(eligibility.daily)}`, isWon: isRecord };
  if (!isAgainstFriends && isRecord) return { title: RECORD_TITLE, isWon: true };
  if (!rival) return { title: run.outcome === "finished" ? "Finished!" : "Score", isWon: run.outcome === "finished" };

  const lead = run.players[0]!.score - rival.finalScore;
  const name = rival.isOwn ? "your ghost" : rival.name;
  const title =
    lead > 0
      ? `You beat ${name} by ${lead}!`
      : lead < 0
        ? `${rival.isOwn ? "Your ghost" : name} wins by ${-lead}`
        : `A draw with ${name}`;
  return { title, isWon: lead > 0 };
}

function recordLineOf(
  { eligibility, run, countedBeforeLab }: Attempt,
  progress: Progress,
  titleSaysRecord: boolean,
): string {
  const { score } = run.players[0]!;
  const { best, before, records } = progress;
  if (countedBeforeLab > 0) return `Counted up to ${countedBeforeLab}, before the lab`;
  if (eligibility.exclusion) return `${EXCLUDED[eligibility.exclusion]} sets no record`;
  if (progress.isRecord) {
    if (before.best === 0) return "Your first record";
    return titleSaysRecord
      ? `${score - before.best} more than your best of ${before.best}`
      : `A new record, by ${score - before.best}`;
  }
  if (best === 0) return "No record yet";
  const daysBest = eligibility.daily && records.dailies[eligibility.daily]?.score;
  if (daysBest)
    return score < daysBest ? `${daysBest - score} short of the day’s best of ${daysBest}` : "Your best of the day";
  return score === best ? `Level with your best of ${score}` : `${best - score} short of your best of ${best}`;
}

export function describeTarget({ task, progress, target }: Target): string {
  return `${task}: ${progress}/${target}`;
}

export function inWords({ title, headline, recordLine, verdict, stars, target }: Summary): string {
  const main = stars?.map(({ name, isWon }) => `${name}: ${isWon ? "a star" : "no star"}`).join(". ") ?? headline;
  return `Game over. ${title}${title.endsWith("!") ? "" : ":"} ${main}. ${recordLine}. ${verdict}${target ? ` ${describeTarget(target)}` : ""}`;
}
