import { plural } from "./plural";

// What is said around a run: on the splash, over the playfield and on the results. It is part of the first download.

export const words = {
  newRecord: "New record!",
  player: (number: number) => `Player ${number}`,
  playerTag: (number: number, controls: string) => `P${number}: ${controls}`,
  paused: "Paused",
  loading: "Loading…",
  best: (score: number | string) => `Best ${score}`,
  ownGhost: "Ghost",

  /** The line at the top of the screen, which says what a run counts for. */
  badge: {
    replay: "Replay",
    lab: "Lab run: no records",
    labAfter: (score: number) => `Lab run: counted up to ${score}`,
    noContest: "Other rules: nobody wins",
    demonstration: "Watch",
    practice: "Practice",
    assist: "Assist",
    withAssist: (text: string) => `${text} · Assist`,
    level: (number: string, title: string) => `Level ${number}: ${title}`,
    custom: "Custom run: no records",
    headStart: "Head start: no records",
    daily: (day: string) => `Daily challenge, ${day}`,
    dailyOfTwo: "Two players: no daily score",
    otherDaily: (day: string) => `Not today’s daily: ${day}`,
  },

  results: {
    score: "Score",
    finished: "Finished!",
    unfinished: (distance: number, finish: number) => `${distance} of ${finish}`,
    daily: (day: string) => `Daily, ${day}`,
    playerWins: (number: number) => `Player ${number} wins!`,
    playersDraw: "A draw!",
    roundsWon: (first: number, second: number) => `Rounds won: ${first} to ${second}`,
    starNames: {
      finish: "Finish",
      fish: (taken: number, all: number) => `Fish ${taken}/${all}`,
      feat: "Feat",
    },
    feat: (feat: string) => `Feat: ${feat}`,
    target: (task: string, progress: number, target: number) => `${task}: ${progress}/${target}`,
    underRuleset: (line: string, ruleset: number) => `${line} (ruleset ${ruleset})`,
  },

  /** Who won a race. A margin is one of `margins`, a distance, or a number of points. */
  race: {
    noContest: "No winner: other rules",
    friend: {
      won: (name: string, margin: string) => `You beat ${name} by ${margin}!`,
      lost: (name: string, margin: string) => `${name} wins by ${margin}`,
      onlyYouFinished: (name: string) => `You beat ${name} to the finish!`,
      onlyTheyFinished: (name: string) => `${name} wins by finishing`,
      draw: (name: string) => `A draw with ${name}`,
    },
    ownGhost: {
      won: (_: string, margin: string) => `You beat your ghost by ${margin}!`,
      lost: (_: string, margin: string) => `Your ghost wins by ${margin}`,
      onlyYouFinished: () => "You beat your ghost to the finish!",
      onlyTheyFinished: () => "Your ghost wins by finishing",
      draw: () => "A draw with your ghost",
    },
    margins: {
      stars: (count: number) => plural(count, "1 star", `${count} stars`),
      fish: (count: number) => `${count} fish`,
      perfects: (count: number) => plural(count, "1 perfect", `${count} perfects`),
      time: (seconds: string) => `${seconds} s`,
    },
  },

  /** How a run stands to the record. */
  record: {
    countedBeforeLab: (score: number) => `Counted up to ${score}, before the lab`,
    excluded: {
      lab: "A lab run sets no record",
      bot: "The bot sets no record",
      headStart: "A head start sets no record",
      custom: "A custom run sets no record",
    },
    first: "Your first record",
    beatenBy: (margin: number, best: number) => `${margin} more than your best of ${best}`,
    newBy: (margin: number) => `A new record, by ${margin}`,
    none: "No record yet",
    shortOfDay: (margin: number, best: number) => `${margin} short of the day’s best of ${best}`,
    bestOfDay: "Your best of the day",
    equalled: (best: number) => `Level with your best of ${best}`,
    shortOfBest: (margin: number, best: number) => `${margin} short of your best of ${best}`,
  },

  /** For a screen reader. */
  spoken: {
    splash: (best: number) => `IceJump. Best ${best}.`,
    playing: "Go!",
    paused: "Paused.",
    score: (score: number) => `Score ${score}`,
    playerScore: (number: number, score: number) => `Player ${number}: ${score}`,
    starWon: (name: string) => `${name}: a star`,
    starMissed: (name: string) => `${name}: no star`,
    /** `lines` are the rest of the results. */
    gameOver: (title: string, lines: readonly string[]) =>
      `Game over. ${title}${title.endsWith("!") ? "" : ":"} ${lines.join(". ")}`,
  },
};
