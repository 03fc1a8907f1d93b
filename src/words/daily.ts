import { plural } from "./plural";

export const words = {
  title: "Daily challenge",
  gameAndDay: (game: string, day: string) => `${game}, ${day}`,
  twistExplained: (tomorrow: string) =>
    `Today they come from the start, and often. Tomorrow: ${tomorrow.toLowerCase()}.`,
  sameForAll: "Everybody gets the same course today.",
  twoPlayers: "With two players, the day is not counted. Choose 1 player on the first screen to keep your streak.",
  copyResult: "Copy result",
  result: (game: string, day: string, score: number) => `IceJump ${game}, ${day}: ${score}`,
  resultWithTwist: (game: string, day: string, score: number, twist: string) =>
    `IceJump ${game}, ${day} (${twist}): ${score}`,
  copied: "Copied:",
  copyByHand: "Copy this:",
  missions: (fish: number) => `Missions: ${fish} fish each`,
  missionIn: (game: string, task: string) => `${game}: ${task}`,
  streak: (days: number) => plural(days, "1 day in a row", `${days} days in a row`),
  noStreak: "Start a streak",
  calendar: "Each day, with your best score",
  weekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
};
