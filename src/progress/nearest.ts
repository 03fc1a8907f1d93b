import type { GameId } from "../games/list";
import { progressWords } from "../words/progress";
import { fishOf, forSale } from "./characters";
import { goalsOf } from "./goals";
import { countsFor, missionsOf } from "./missions";
import type { Rewards } from "./rewards";
import type { Save } from "./save";

export interface Target {
  task: string;
  progress: number;
  target: number;
}

/** Of the missions, the prizes and the next character, the one that is most nearly won by playing this game. */
export function nearestTarget(save: Save, rewards: Rewards, mode: GameId): Target {
  const fish = fishOf(save);
  const next = forSale(save)
    .filter(({ price }) => price > fish)
    .slice(0, 1);
  const targets: Target[] = [
    ...next.map(({ name, price }) => ({ task: progressWords.fishToBuy(name), progress: fish, target: price })),
    ...missionsOf(save, rewards).filter(({ series }) => countsFor(series, mode)),
    ...goalsOf(save, rewards).filter((goal) => goal.mode === mode && goal.progress < goal.target),
  ];
  return targets.reduce((a, b) => (b.progress / b.target > a.progress / a.target ? b : a));
}
