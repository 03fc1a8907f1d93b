import type { Presentation } from "../presentation";
// The page opens with Stack, so it is part of the first download.
import { stackGame } from "./definition";
import { words } from "./words";
import { STACK_BOSSES } from "./rules/fight/state";

export default {
  name: words.name,
  icon: "M6 20h12M7 13h12M5 6h12",
  hasLevels: true,
  twists: words.twists,
  totals: words.totals,
  goals: [
    { prize: "bobble", task: words.goals.bobble, target: 10, measure: "best" },
    { prize: "shades", task: words.goals.shades, target: 5, measure: { inOneRun: "streak" } },
    { prize: "medal", task: words.goals.medal, target: 1, measure: { inAll: "golden" } },
    { prize: "viking", task: words.goals.viking, target: 1, measure: { inAll: "saves" } },
    { prize: "party", task: words.goals.party, target: 25, measure: { inAll: "runs" } },
    { prize: "halo", task: words.goals.halo, target: 35, measure: "best" },
    { prize: "bowTie", task: words.goals.bowTie, target: 100, measure: { inAll: "perfects" } },
    { prize: "chef", task: words.goals.chef, target: 20, measure: { inAll: "hesitant" } },
    { prize: "earmuffs", task: words.goals.earmuffs, target: 10, measure: { inOneRun: "streak" } },
    { prize: "wizard", task: words.goals.wizard, target: 66, measure: "best" },
    { prize: "topHat", task: words.goals.topHat, target: 1000, measure: { inAll: "blocks" } },
    { prize: "crown", task: words.goals.crown, target: 100, measure: "best" },
    ...STACK_BOSSES.map((boss) => ({ prize: boss, task: words.goals[boss], target: 1, measure: { inAll: boss } })),
  ],
  missions: [
    { count: "blocks", amount: 20, describe: words.missions.blocks },
    { count: "perfects", amount: 14, describe: words.missions.perfects },
    { count: "narrow", amount: 4, describe: words.missions.narrow },
    { count: "boosts", amount: 2, describe: words.missions.boosts },
    { count: "golden", amount: 2, describe: words.missions.golden },
  ],
  load: async () => stackGame,
  loadGuide: async () => (await import("./guide")).stackGuide(),
  loadTraining: async () => (await import("./training")).STACK_TRAINING,
  loadBosses: async () => (await import("./bosses")).BOSSES,
  loadEditor: async () => (await import("./editor")).STACK_EDITOR,
} satisfies Presentation;
