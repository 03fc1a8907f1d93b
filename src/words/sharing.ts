import { plural } from "./plural";

export const words = {
  title: "Share",
  askName: "Whose run is this? Friends see your name on it.",
  optional: "Optional",
  savePicture: "Save picture",
  clip: "Clip",
  picture: (score: number) => `A picture of the run, with its score of ${score}`,
  noPicture: "The picture could not be drawn. Close Share, and try again.",
  notShareable: "Practice, a head start and a run with help from the lab cannot be shared or posted.",
  tooLong: "This run is longer than a link can hold.",

  /** What goes with a link. */
  message: {
    own: (score: string, game: string) => `Can you beat ${score} in ${game}?`,
    friends: (name: string, score: string, game: string) => `Can you beat ${name}’s ${score} in ${game}?`,
    level: (title: string) => `Can you beat this run of the IceJump level “${title}”?`,
    round: (winner: string, scores: string, game: string) => `${winner} ${scores} in ${game}`,
    undecided: (scores: string, game: string) => `Undecided: ${scores} in ${game}`,
  },

  challenge: {
    title: "A challenge",
    ownTitle: "Your own run",
    badLink: "Bad link",
    you: "You",
    sentLevel: (name: string, title: string) => `${name} sent the level “${title}”`,
    scored: (name: string, score: string, game: string) => `${name} scored ${score} in ${game}`,
    finished: (name: string, stars: string, title: string) => `${name} finished ${stars} the level “${title}”`,
    reached: (name: string, distance: string, title: string) => `${name} reached ${distance} in the level “${title}”`,
    sentRound: (name: string, game: string, scores: string) => `${name} sent a two-player round of ${game} ${scores}`,
    stars: (count: number) => `${count} of 3 stars`,
    decided: (winner: string, reason: string) => `${winner} ${reason}.`,
    undecided: "It was left undecided.",
    ownTuning: "It has its own tuning, so a race sets no record.",
    assist: (percent: number, shields: number) =>
      `It was played with assist: ${percent}% speed and ${plural(shields, "1 shield", `${shields} shields`)}.`,
    otherAssist: "Your assist is set differently, so a race will be just for fun, with no winner.",
    noContest: "The lab has changed the game, so a race will have no winner. Reset the lab for a fair one.",
  },
};
