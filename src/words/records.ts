export const words = {
  title: (game: string) => `${game} records`,
  bestRuns: "Best runs",
  noRuns: "None yet. Your ten best will be here.",
  dailies: "Daily challenges",
  friendsOn: (seed: string) => `Friends on “${seed}”`,
  underRuleset: (heading: string, ruleset: number) => `${heading} (ruleset ${ruleset})`,
  onThisCourse: "On this course",
  you: "You",
  watchRun: (score: number) => `Watch replay of ${score}`,
  raceRun: (score: number) => `Race this run of ${score}`,
  raceAll: (count: number) => `Race all ${count}`,
};
