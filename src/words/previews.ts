import { plural } from "./plural";

/** What a chat program shows for a short link or a published level. */
export const words = {
  scored: (name: string, score: number, game: string) => `${name} scored ${score} in ${game}`,
  round: (name: string, game: string, scores: string) => `${name} sent a round of ${game}: ${scores}`,
  finished: (name: string, title: string, stars: number) =>
    `${name} finished “${title}” with ${plural(stars, "1 star", `${stars} stars`)}`,
  sentLevel: (name: string, title: string) => `${name} sent the level “${title}”`,
  assisted: "(with assist)",
  tuned: "(with its own tuning)",
  challenge: "Can you beat it? Watch it or race it in IceJump, right in your browser.",
  madeBy: (title: string, name: string) => `“${title}”, by ${name}`,
  level: (game: string) => `A level of ${game} for IceJump. Play it right in your browser.`,
  open: "Open IceJump",
};
