import { plural } from "./plural";

// Short messages at the top of the screen. They are part of the first download.

export const words = {
  notLoaded: {
    menu: "The menu could not be loaded.",
    results: "The results could not be loaded.",
    levels: "The levels could not be loaded.",
    ghost: "The ghost could not be loaded.",
    editor: "The editor could not be loaded.",
    online: "Online play could not be loaded.",
    post: "The server cannot be reached. Your run is kept, and will be posted on a later visit.",
    round: "The round could not be loaded.",
    lab: "The lab could not be loaded.",
    characters: "The characters could not be loaded.",
    /** A game or a theme. */
    named: (name: string) => `${name} could not be loaded.`,
  },
  checkConnection: "Check your connection.",
  reloadIfOnline: "If you are online, reload.",
  tryAgain: "Try again",
  reload: "Reload",

  graphicsStopped: "The browser has stopped the game’s graphics. Your scores are saved.",
  fullScreenRefused: "The browser did not allow full screen. A click or a tap on the button will do it.",
  storageMayBeErased: "This browser may erase your scores and prizes.",
  keepThem: "Keep them",

  missionDone: (task: string, fish: number) => `${task}: done! You get ${fish} fish.`,
  missionsDone: (count: number, fish: number) => `${count} missions done! You get ${fish} fish.`,
  affordable: (name: string) => `You have enough fish for the ${name}. See the wardrobe.`,
  prize: (name: string, others: number) =>
    others === 0 ? `New: ${name}` : plural(others, `New: ${name}, and 1 more`, `New: ${name}, and ${others} more`),
  wearIt: "Wear it",

  /** About a parameter of the page's address. */
  ignored: {
    choice: (name: string, choices: readonly string[]) =>
      `The link’s “${name}” was ignored: it must be ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}.`,
    length: (name: string, most: number) => `The link’s “${name}” was ignored: it must be 1 to ${most} characters.`,
    number: (name: string, most: number) =>
      `The link’s “${name}” was ignored: it must be a whole number from 0 to ${most}.`,
    range: (name: string, least: number, most: number) =>
      `The link’s “${name}” was ignored: it must be a number from ${least} to ${most}.`,
    level: (examples: readonly string[]) =>
      `The link’s “level” was ignored: it must be such as ${examples.join(" or ")}.`,
    missingLevel: (id: string) => `The link’s “level” was ignored: there is no ${id}.`,
  },
};
