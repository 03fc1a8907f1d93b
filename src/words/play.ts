// What is said around a run: on the splash and over the playfield. It is part of the first download.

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

  /** For a screen reader. */
  spoken: {
    splash: (best: number) => `IceJump. Best ${best}.`,
    playing: "Go!",
    paused: "Paused.",
    score: (score: number) => `Score ${score}`,
    playerScore: (number: number, score: number) => `Player ${number}: ${score}`,
  },
};
