import { plural } from "./plural";

/** For a game that has no words of its own for these. */
export const gameWords = {
  runs: (count: number) => plural(count, "run", "runs"),
  points: (count: number) => plural(count, `${count} point`, `${count} points`),
  level: "The scores are level",
  lead: (player: number, points: number) => `Player ${player} is ahead by ${points}`,
};
