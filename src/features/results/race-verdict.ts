import type { Attempt } from "../../activity/attempt";
import type { GameDefinition } from "../../games/definition";
import { byRank, differenceBetween, resultOf, type Difference } from "../../simulation/ranking";
import { TICK } from "../../simulation/time";
import { words } from "../../words/results";
import { describeDistance } from "../../games/distances";
import type { Level } from "../../simulation/level";

export interface Title {
  title: string;
  isWon: boolean;
}

function describeMargin({ measure, lead }: Difference, definition: GameDefinition, level: Level | null): string {
  const amount = Math.abs(lead);
  if (measure === "score" || measure === "finish") return String(amount);
  if (measure === "distance") return describeDistance(definition, level!, amount);
  if (measure === "time") return words.race.margins.time((amount * TICK).toFixed(2));
  return words.race.margins[measure](amount);
}

/** How the player did against the best of the ghosts. Null if it was no race. */
export function raceVerdict({ ghosts, run, timeline, eligibility }: Attempt, definition: GameDefinition): Title | null {
  const [best] = ghosts.filter(({ result }) => result).sort((a, b) => byRank(a.result!, b.result!));
  if (!best) return null;
  if (!eligibility.isContest) return { title: words.race.noContest, isWon: false };

  const say = best.isOwn ? words.race.ownGhost : words.race.friend;
  const difference = differenceBetween(resultOf(timeline.rules, run), best.result!);
  if (!difference) return { title: say.draw(best.name), isWon: false };
  const isWon = difference.lead > 0;
  if (difference.measure === "finish")
    return { title: (isWon ? say.onlyYouFinished : say.onlyTheyFinished)(best.name), isWon };
  return {
    title: (isWon ? say.won : say.lost)(best.name, describeMargin(difference, definition, timeline.setup.level)),
    isWon,
  };
}
