import { isFeatDone, type FeatCount } from "../../simulation/course";
import { STARS, starsOf, type Star } from "../../simulation/level";
import type { Rules } from "../../simulation/rules";
import type { Run } from "../../simulation/run";
import { words as resultWords } from "../../words/results";
import { progressOf } from "../../simulation/ranking";

const words = resultWords.goals;

/** How a run stands with one of a level's three stars. */
export interface LevelGoal {
  star: Star;
  name: string;
  /** Such as "2/5". It is "" if there is nothing to count. */
  count: string;
  /** "met" and "missed" are for a goal that nothing can change any more, short of losing the run. */
  state: "open" | "met" | "missed";
  isWon: boolean;
  /** By how much a finished run missed it, or "". */
  shortfall: string;
}

function describeShortfall(feat: string, { count, target, isLimit, isTime }: FeatCount): string {
  // Rounding up keeps a miss by a hair from showing as none.
  if (isTime) return words.slow(feat, (Math.ceil(10 * (count - target)) / 10).toFixed(1));
  return isLimit ? words.over(feat, count - target) : words.short(feat, target - count);
}

/** `featText` says what the level's feat is. */
export function levelGoalsOf(run: Run, rules: Rules, featText: string): LevelGoal[] {
  const player = run.players[0]!;
  const { finish, goals } = run.course;
  const [fish, feat] = [player.tally.fish ?? 0, goals!.featOf(player, run)];
  const isDone = isFeatDone(feat);
  const settled = isDone ? "met" : "missed";
  const own: Omit<LevelGoal, "isWon">[] = [
    {
      star: "finish",
      name: player.fight ? resultWords.fight.boss : words.finish,
      count: words.count(Math.min(finish!, progressOf(rules, player)), finish!),
      state: player.finished ? "met" : "open",
      shortfall: "",
    },
    {
      star: "fish",
      name: goals!.fish > 0 ? words.fish : words.noFish,
      count: goals!.fish > 0 ? words.count(Math.min(fish, goals!.fish), goals!.fish) : "",
      state: fish >= goals!.fish ? "met" : "open",
      shortfall: words.fishLeft(goals!.fish - fish),
    },
    {
      star: "feat",
      name: words.feat,
      count: (feat.isTime ? words.seconds : words.count)(Math.ceil(feat.count), feat.target),
      state: isDone === feat.isLimit ? "open" : settled,
      shortfall: describeShortfall(featText, feat),
    },
  ];
  return own.map((goal) => {
    const isWon = (starsOf(run) & STARS[goal.star]) !== 0;
    // A fight that was gone on with wins only the finish star.
    if (player.fight?.isContinued && goal.star !== "finish")
      return { ...goal, count: "", state: "missed", isWon, shortfall: "" };
    return { ...goal, isWon, shortfall: player.finished && !isWon ? goal.shortfall : "" };
  });
}
