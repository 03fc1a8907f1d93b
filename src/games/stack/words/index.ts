import { plural } from "../../../words/plural";

export const words = {
  name: "Stack",
  twists: ["Hurdles", "Thin ice", "Fog", "Needles", "Speeders", "Red lights", "Decoys"],
  distance: (count: number) => plural(count, `${count} block`, `${count} blocks`),
  goals: {
    bobble: "Stack 10 blocks",
    shades: "Five perfects in a row",
    medal: "Land on a golden block",
    viking: "Be saved by a shield",
    party: "Play 25 runs of Stack",
    halo: "Stack 35 blocks",
    bowTie: "100 perfects in all",
    chef: "Land on 20 hesitant blocks",
    earmuffs: "Ten perfects in a row",
    wizard: "Stack 66 blocks",
    topHat: "1,000 blocks in all",
    crown: "Stack 100 blocks",
  },
  missions: {
    blocks: (count: number) => `Land on ${count} blocks`,
    perfects: (count: number) => `Land ${count} perfects`,
    narrow: (count: number) => `Land on ${count} narrow blocks`,
    boosts: (count: number) => `Earn ${count} boosts`,
    golden: (count: number) => `Land on ${count} golden blocks`,
  },
  totals: {
    runs: (count: number) => plural(count, "run", "runs"),
    blocks: (count: number) => plural(count, "block", "blocks"),
    perfects: (count: number) => plural(count, "perfect", "perfects"),
    boosts: (count: number) => plural(count, "boost", "boosts"),
    golden: () => "golden",
    saves: (count: number) => plural(count, "save", "saves"),
  },
};
