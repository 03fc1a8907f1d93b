import type { Tap } from "../../../words/prompts";

/** What is said during and after a run. */
export const playWords = {
  /** For whatever is new on the course and is not a kind of block or obstacle. Those are in ../kinds.ts. */
  announcements: {
    fish: "Land on the fish!",
    tailwind: "Wind! Jump later",
    headwind: "Wind! Jump sooner",
    fog: "Fog! On the fourth beep",
    slideInto: "Slippery, and back!",
    underAndOver: "Under, then over!",
    volley: "Three in a row!",
    crossfire: "From both sides!",
    lowGravity: "Low gravity! Jump early",
    stampede: "Stampede!",
    barrage: "Six in a row!",
  },
  advice: {
    wait: "Wait…",
    early: "Too early. Again!",
    spent: "No jump left",
    tap: { touch: () => "Tap!", mouse: () => "Click!", button: (name) => `Press ${name}!` } satisfies Tap,
    dive: "Dive when the ring closes",
  },
  callouts: { perfect: "Perfect", boost: "Boost!", shield: "Shield!", saved: "Saved!" },
  streak: (count: number | string) => `Perfect ×${count}`,
  verdicts: {
    finished: "Every block landed",
    noSecondJump: "Wait for the ring, and then jump",
    noJump: "Jump as it comes near",
    notForJumping: "Stay down under that one",
    early: "Tap a little later",
    late: "Tap a little sooner",
    veryEarly: "Wait longer before you tap",
    veryLate: "Tap sooner",
  },
  towersLevel: "The towers are level",
  towerHigher: (player: number, blocks: number) => `Player ${player}’s tower is higher by ${blocks}`,
};
