import { plural } from "./plural";

const count = (number: number, one: string, many: string): string =>
  `${number.toLocaleString()} ${plural(number, one, many)}`;

export const words = {
  title: "Shelf",
  tabs: { new: "New", popular: "Popular", mine: "Mine", received: "Received" },
  empty: {
    new: "Nobody has published a level here yet. Make the first!",
    popular: "Nobody has published a level here yet. Make the first!",
    mine: "You have published no level. Make one, finish it, and press Publish under Share.",
    received: "Levels that come to you by link, file or code are kept here.",
  },
  receivedLimit: "This shelf keeps the latest 100 levels, or fewer if they are very large.",
  loading: "Loading…",
  previous: "Previous",
  next: "Next",
  code: "Level code",
  open: "Open",
  openFile: "Open file",
  make: "Make a level",
  noServer:
    "This copy of the game has no server, so it cannot open a level by its code. Ask for the level’s long link.",
  notKept: {
    tooLarge: "This level is too large to be kept on your shelf. Keep its link or its file.",
    noRoom: "The browser’s storage is nearly full, so this level is not kept on your shelf.",
  },

  untitled: "No title",
  by: (name: string) => `by ${name}`,
  from: (name: string) => `from ${name}`,
  difficulties: ["Easy", "Medium", "Hard", "Very hard"],
  rating: "Rating…",
  starsWon: (stars: number) => `${stars} of 3 stars`,
  likes: (likes: number) => count(likes, "like", "likes"),
  finishers: (players: number) => count(players, "finisher", "finishers"),
  codeIs: (code: string) => `Code ${code}`,
  unreadable: "This level needs a newer IceJump.",

  levelTitle: "A level",
  raceMaker: "Race maker",
  like: "Like",
  forRoom: "Play in a room",
  remove: "Remove",
  confirmRemove: {
    title: "Remove this level?",
    text: "It leaves your shelf. If it comes again, it has its stars again.",
    label: "Remove",
  },
  withdraw: "Withdraw",
  confirmWithdraw: {
    title: "Withdraw this level?",
    text: "It leaves the shelf with its likes, and its code stops working. Your draft stays.",
    label: "Withdraw",
  },
  report: "Report",
  reported: "Reported",
  reporting: {
    title: "Report this level",
    explanation: "Whoever runs this server will see your report, but not who sent it. What is wrong?",
    reasons: { rude: "It is rude", copied: "It is copied", broken: "It is broken" },
    sending: "Sending…",
  },
};
