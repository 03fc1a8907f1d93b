import type { Attempt } from "../../activity/attempt";
import type { ScreenFlow } from "../../activity/screen-flow";
import type { Match } from "../../activity/match";
import type { GameDefinition } from "../../games/definition";
import { nearestTarget, type Target } from "../../progress/nearest";
import type { Progress } from "../../progress/progress";
import type { Store } from "../../progress/store";
import { currentRuleset, type Winner } from "../../simulation/rules";
import { formatDay } from "../../words/dates";
import { words } from "../../words/results";
import { raceVerdict, type Title } from "./race-verdict";
import { WORLDS } from "../../games/levels";
import type { Training } from "../../games/training";
import { starsIn } from "../../progress/characters";
import type { Save } from "../../progress/save";
import { words as zoneWords } from "../../words/zones";
import { zoneOf } from "../training/zones";
import { levelGoalsOf, type LevelGoal } from "./level-goals";
import { describeFeat } from "../../games/feats";
import { PHASES, type Fight } from "../../simulation/fight";
import { bossWords } from "../../words/bosses";

/** The results, for the card to show and a screen reader to say. */
export interface Summary {
  title: string;
  headline: string;
  recordLine: string;
  highlighted: boolean;
  verdict: string;
  /** Of a level, in place of the headline. */
  goals?: readonly LevelGoal[];
  /** From 0 for the plainest. Only an endless run from the ground has one. */
  medal?: number;
  /** The zone that an endless run reached, and how far that is if its score does not say. */
  zone?: string;
  fish: number;
  /** The nearest thing still to win, after an endless run. */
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

export function summarise(sources: SummarySources, definition: GameDefinition, training: Training): Summary {
  const { flow, progress, store } = sources;
  const { run, attempt, rules } = flow;
  if (run.players.length > 1) return summariseRound(sources, definition);
  const { title, isWon } = titleOf(attempt, definition, progress.isRecord);
  const { level, from } = attempt.timeline.setup;
  const player = run.players[0]!;
  const shared = {
    title,
    headline: String(player.score),
    highlighted: isWon,
    verdict: definition.verdictOn(run),
    fish: progress.fishEarned,
  };
  const isPractice = attempt.activity.kind === "practice";
  if (level) {
    const goals = levelGoalsOf(run, rules, describeFeat(definition, level));
    const recordLine = isPractice ? words.record.excluded.practice : levelLineOf(store.save, attempt);
    const hasWonFight = level.fight && player.finished;
    return { ...shared, recordLine, goals, ...(hasWonFight && { verdict: victoryLineOf(player.fight!) }) };
  }
  const zone = zoneOf(attempt, training);
  const distance = rules.distanceOf(player);
  const medal = training.medals.filter((needed) => distance >= needed).length;
  const zoneName = zone ? zoneWords.names[zone] : undefined;
  return {
    ...shared,
    recordLine: withConditions(attempt, recordLineOf(attempt, progress, title === words.newRecord)),
    medal: from === 0 && !isPractice ? medal : undefined,
    zone:
      zoneName && distance !== player.score ? words.zoneAt(zoneName, definition.describeDistance(distance)) : zoneName,
    target: attempt.earns ? nearestTarget(store.save, progress.rewards, rules.name) : undefined,
  };
}

function victoryLineOf({ boss, isContinued }: Fight): string {
  return isContinued ? words.fight.inOneGo : words.fight.beaten(bossWords[boss].name);
}

function levelLineOf(save: Save, attempt: Attempt): string {
  return attempt.nextPhase > 1 ? words.fight.goOn(attempt.nextPhase) : nextWorldLine(save, attempt);
}

/** After a boss is beaten: what the next world needs. Otherwise "". */
function nextWorldLine(save: Save, { levelId, run, timeline: { rules } }: Attempt): string {
  const worlds = WORLDS[rules.name];
  const index = worlds.findIndex(({ levels }) => levels.at(-1)!.id === levelId);
  const next = index >= 0 && run.outcome === "finished" && worlds[index + 1];
  if (!next) return "";
  const missing = next.starsToOpen - starsIn(save, rules.name);
  return missing > 0 ? words.nextWorld.closed(missing, next.name) : words.nextWorld.open(next.name);
}

function summariseRound({ flow: { run, rules }, match }: SummarySources, definition: GameDefinition): Summary {
  const winner = rules.winner(run);
  return {
    title: describeWinner(winner)!,
    headline: run.players.map(({ score }) => score).join(" : "),
    recordLine: words.results.roundsWon(...match.wins),
    highlighted: winner !== "draw",
    verdict: definition.explain(run),
    fish: 0,
  };
}

/** A race can be under an earlier ruleset, whose records are its own. So are those of runs with assist. */
function withConditions({ counts, timeline: { setup, rules } }: Attempt, line: string): string {
  const text = counts && setup.assist ? words.record.withAssist(line) : line;
  return setup.ruleset === currentRuleset(rules).id ? text : words.results.underRuleset(text, setup.ruleset);
}

function titleOf(attempt: Attempt, definition: GameDefinition, isRecord: boolean): Title {
  const { run, ghosts, eligibility, timeline } = attempt;
  const race = raceVerdict(attempt, definition);
  // Against friends, who won matters more than any record.
  if (race && ghosts.some(({ isOwn }) => !isOwn)) return race;
  if (eligibility.daily) return { title: words.results.daily(formatDay(eligibility.daily)), isWon: isRecord };
  if (isRecord) return { title: words.newRecord, isWon: true };
  if (race) return race;
  const { fight } = run.players[0]!;
  if (run.outcome === "finished") return { title: fight ? words.fight.won : words.results.finished, isWon: true };
  if (fight) return { title: words.fight.lostIn(fight.phase, PHASES), isWon: false };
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

export function inWords({ title, headline, recordLine, verdict, goals, medal, zone, fish, target }: Summary): string {
  const { gameOver, starWon, starMissed } = words.spoken;
  const stars = goals?.map(({ name, count, isWon }) => (isWon ? starWon : starMissed)(`${name} ${count}`.trim()));
  const lines = [
    ...(stars ?? [headline]),
    recordLine,
    verdict,
    ...(goals ?? []).map(({ shortfall }) => shortfall),
    medal === undefined ? "" : words.medals[medal],
    zone,
    fish > 0 ? words.fishEarned(fish) : "",
    target && describeTarget(target),
  ];
  return gameOver(title, lines.filter(Boolean) as string[]);
}
