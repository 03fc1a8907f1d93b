import { GAME_IDS, type GameId } from "../games/list";
import { allRecordsOf, totalsOf } from "./records";
import type { Goal, Rewards } from "./rewards";
import type { Save } from "./save";

// What is unlocked is worked out from the records, so it can never disagree with them or be lost in a merge.

export interface GoalProgress extends Goal {
  mode: GameId;
  progress: number;
}

function progressOf(save: Save, mode: GameId, { measure }: Goal): number {
  if (measure !== "best" && "inAll" in measure) return totalsOf(save, mode)[measure.inAll] ?? 0;
  // The most under any ruleset counts, so that a new ruleset takes no prize away. So does a run with assist.
  const byRuleset = allRecordsOf(save, mode).map(({ best, peaks }) =>
    measure === "best" ? best : (peaks[measure.inOneRun] ?? 0),
  );
  return Math.max(0, ...byRuleset);
}

export function goalsOf(save: Save, rewards: Rewards): GoalProgress[] {
  return GAME_IDS.flatMap((mode) =>
    rewards[mode].goals.map((goal) => ({ ...goal, mode, progress: progressOf(save, mode, goal) })),
  );
}

export function goalsReached(save: Save, rewards: Rewards): GoalProgress[] {
  return goalsOf(save, rewards).filter(({ progress, target }) => progress >= target);
}
