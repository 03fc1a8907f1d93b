import type { GameId } from "../games/list";

// What a game offers to be won. The games supply these, and the rest of this folder works out who has won what.

/** Reaching a goal wins something to wear. */
export interface Goal {
  /** The id of an item of the wardrobe. */
  prize: string;
  task: string;
  target: number;
  /** The best score, the most of a count of the tally in one run, or that count's sum over all runs. */
  measure: "best" | { inOneRun: string } | { inAll: string };
}

/** A mission asks for so much of one count of the tally. */
export interface MissionTask {
  count: string;
  amount: number;
  describe(amount: number): string;
}

export interface GameRewards {
  goals: readonly Goal[];
  /** Missions come one after the other, and then again with higher amounts. The list may be empty. */
  missions: readonly MissionTask[];
}

export type Rewards = Record<GameId, GameRewards>;
