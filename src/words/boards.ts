import { ordinal } from "./ordinal";
import { plural } from "./plural";

const stars = (count: number): string => plural(count, "1 star", `${count} stars`);
const playerCount = (count: number): string => plural(count, "1 player", `${count.toLocaleString()} players`);

export const words = {
  title: (game: string) => `${game} boards`,
  tabs: { level: "Level", daily: "Daily", week: "Week", allTime: "All time" },
  aboutLevel: (title: string) => `${title}, by stars and fish.`,
  aboutEarlierLevel: (title: string) => `${title}, as it was before it changed. These runs play that earlier level.`,
  /** A form of a built-in level, by how many changes ago it was the present one. */
  form: (age: number) => (age === 0 ? "Now" : age === 1 ? "Earlier" : `Earlier ${age}`),
  aboutDaily: (day: string) => `The daily challenge of ${day}.`,
  aboutWeek: "The sum of the dailies from Monday to Sunday. A row plays its best day.",
  aboutAllTime: "Any seed counts here, and some are kinder than others.",
  loading: "Loading…",
  fetching: "Fetching the run…",
  ownRank: (rank: number, players: number) => `You are ${ordinal(rank)} of ${players.toLocaleString()}.`,
  empty: "Nobody yet. Press Post after a run to join.",
  others: (players: number) => `${playerCount(players)}. Press Post after a run to join them.`,
  earlierPlayers: (players: number) => `${playerCount(players)}.`,
  heads: ["Rank", "Name and score", ""],
  byPerfects: (starCount: number, fish: number, perfects: number) =>
    `${stars(starCount)}, ${fish} fish, ${plural(perfects, "1 perfect", `${perfects} perfects`)}`,
  byTime: (starCount: number, fish: number, seconds: string) => `${stars(starCount)}, ${fish} fish, ${seconds} s`,
  byFightTime: (starCount: number, seconds: string) => `${stars(starCount)}, ${seconds} s`,
  watchRun: (name: string) => `Watch ${name}`,
  raceRun: (name: string) => `Race ${name}`,
  deleteOwn: "Delete my name and rows",
  whatIsDeleted: "This also deletes your short links, your published levels and your likes.",
  confirmDelete: "Press again to delete them all",
  deleting: "Deleting…",
  nameRefused: (reason: string) => `Your name could not be changed. ${reason}`,

  tryAgain: "Try again",

  shortLink: {
    title: "Short link",
    explanation:
      "A short link keeps this run on the server. Whoever has the link sees your name and score. You can delete them at any time, under Boards.",
    label: "Make the link",
    waiting: "Making the link…",
    done: "In a chat, this link shows your name and your score.",
  },

  publish: {
    title: "Publish this level",
    explanation:
      "Everybody on this server will see your level and your name, and can race your run. You can withdraw it at any time.",
    label: "Publish",
    waiting: "Publishing…",
    done: (code: string) => `Your level is on the shelf. Its code is ${code}`,
  },

  post: {
    title: "Post this run",
    explanation:
      "Everybody on this server will see your name and score, and can watch and race your run. You can delete them at any time.",
    posting: "Posting…",
    later: "Your run will be posted as soon as it can be.",
    laterIfOpen: "Your run will be posted as soon as it can be, if this page stays open.",
    waitingPosted: "A run that was waiting has been posted.",
    waitingRefused: (reason: string) => `A run that was waiting could not be posted. ${reason}`,
    waitingForName: "A run of yours is waiting for a name to be posted under.",
    chooseName: "Choose a name",
    discard: "Don’t post",
  },
};
