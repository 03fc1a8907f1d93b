import { plural } from "./plural";

// The results of a run, and the goals that are counted during a level.

export const words = {
  newRecord: "New record!",
  results: {
    score: "Score",
    finished: "Finished!",
    unfinished: (distance: number, finish: number) => `${distance} of ${finish}`,
    daily: (day: string) => `Daily, ${day}`,
    playerWins: (number: number) => `Player ${number} wins!`,
    playersDraw: "A draw!",
    roundsWon: (first: number, second: number) => `Rounds won: ${first} to ${second}`,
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
      practice: "Practice earns nothing",
      lab: "A lab run sets no record",
      bot: "The bot sets no record",
      headStart: "A head start sets no record",
      custom: "A custom run sets no record",
    },
    withAssist: (line: string) => `${line}, with assist`,
    first: "Your first record",
    beatenBy: (margin: number, best: number) => `${margin} more than your best of ${best}`,
    newBy: (margin: number) => `A new record, by ${margin}`,
    none: "No record yet",
    shortOfDay: (margin: number, best: number) => `${margin} short of the day’s best of ${best}`,
    bestOfDay: "Your best of the day",
    equalled: (best: number) => `Level with your best of ${best}`,
    shortOfBest: (margin: number, best: number) => `${margin} short of your best of ${best}`,
  },

  medals: ["Snow medal", "Bronze medal", "Silver medal", "Gold medal", "Diamond medal"],
  zoneAt: (zone: string, distance: string) => `${zone}, ${distance}`,
  fishEarned: (count: number) => `${count} fish earned`,
  goals: {
    finish: "Finish",
    fish: "Fish",
    noFish: "No fish here",
    feat: "Feat",
    count: (count: number | string, target: number) => `${count}/${target}`,
    seconds: (count: number | string, target: number) => `${count}/${target} s`,
    short: (feat: string, missing: number) => `${feat}: ${missing} more to go`,
    over: (feat: string, extra: number) => `${feat}: ${extra} too many`,
    slow: (feat: string, seconds: string) => `${feat}: ${seconds} s too slow`,
    fishLeft: (count: number) => plural(count, "1 fish was left behind", `${count} fish were left behind`),
    rescues: "Rescues",
  },
  fight: {
    boss: "Boss",
    health: (name: string, health: number, full: number) => `${name}: ${health} of ${full}`,
    harm: (harm: number) => `${harm} harm`,
    lostIn: (phase: number, phases: number) => `Phase ${phase} of ${phases}`,
    won: "Victory!",
    beaten: (name: string) => `${name} is beaten`,
    fromPhase: (phase: number) => (phase === 1 ? "From the start" : `From phase ${phase}`),
    goOn: (phase: number) => `You can go on from phase ${phase}`,
    inOneGo: "The other stars are won in one go",
  },
  nextWorld: {
    open: (name: string) => `${name} is open!`,
    closed: (stars: number, name: string) =>
      plural(stars, `1 more star opens ${name}`, `${stars} more stars open ${name}`),
  },
  miss: {
    title: "The miss",
    made: "You",
    better: "Try this",
    picture: "What you did, beside what would have worked",
    early: (milliseconds: number) => `That tap was ${milliseconds} ms early.`,
    late: (milliseconds: number) => `That tap was ${milliseconds} ms late.`,
    tendency: { early: "You tend to be early", late: "You tend to be late", even: "Your timing is even" },
    scale: { early: "Early", late: "Late" },
    practiceIsFree: "Practise goes back a few seconds, as often as you like. It earns nothing.",
  },
  assistOffer: "Want it a little gentler? You still win stars and prizes.",
  tryAssist: "Assist",
  /** For a screen reader. */
  spoken: {
    starWon: (name: string) => `${name}: a star`,
    starMissed: (name: string) => `${name}: no star`,
    /** `lines` are the rest of the results. */
    gameOver: (title: string, lines: readonly string[]) =>
      `Game over. ${title}${title.endsWith("!") ? "" : ":"} ${lines.join(". ")}`,
  },
};
