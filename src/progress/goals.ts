import type { GameId } from "../simulation/setup";
import { recordsByRuleset, totalsOf } from "./records";
import type { Records, Save } from "./save";

export interface Goal<P extends string = Prize> {
  mode: GameId;
  task: string;
  prize: P;
  target: number;
  progress(save: Save): number;
}

/** The most under any ruleset, so that a new one takes no prize away. */
const mostOf =
  (mode: GameId, read: (records: Records) => number | undefined) =>
  (save: Save): number =>
    Math.max(0, ...recordsByRuleset(save, mode).map(([, records]) => read(records) ?? 0));
const inOneRun = (mode: GameId, key: string): Goal<string>["progress"] => mostOf(mode, ({ peaks }) => peaks[key]);
const inAll =
  (mode: GameId, key: string) =>
  (save: Save): number =>
    totalsOf(save, mode)[key] ?? 0;
const tower = mostOf("stack", ({ best }) => best);

/** What is unlocked is worked out from the records, so it can never disagree with them or be lost in a merge. */
export const GOALS = [
  { mode: "stack", prize: "bobble", task: "Stack 10 blocks", target: 10, progress: tower },
  { mode: "stack", prize: "shades", task: "Five perfects in a row", target: 5, progress: inOneRun("stack", "streak") },
  { mode: "stack", prize: "medal", task: "Land on a golden block", target: 1, progress: inAll("stack", "golden") },
  { mode: "stack", prize: "viking", task: "Be saved by a shield", target: 1, progress: inAll("stack", "saves") },
  { mode: "stack", prize: "party", task: "Play 25 runs of Stack", target: 25, progress: inAll("stack", "runs") },
  { mode: "stack", prize: "halo", task: "Stack 35 blocks", target: 35, progress: tower },
  { mode: "stack", prize: "bowTie", task: "100 perfects in all", target: 100, progress: inAll("stack", "perfects") },
  {
    mode: "stack",
    prize: "chef",
    task: "Land on 20 hesitant blocks",
    target: 20,
    progress: inAll("stack", "hesitant"),
  },
  {
    mode: "stack",
    prize: "earmuffs",
    task: "Ten perfects in a row",
    target: 10,
    progress: inOneRun("stack", "streak"),
  },
  { mode: "stack", prize: "wizard", task: "Stack 66 blocks", target: 66, progress: tower },
  { mode: "stack", prize: "topHat", task: "1,000 blocks in all", target: 1000, progress: inAll("stack", "blocks") },
  { mode: "stack", prize: "crown", task: "Stack 100 blocks", target: 100, progress: tower },
  { mode: "climb", prize: "explorer", task: "Climb 300 metres", target: 300, progress: inOneRun("climb", "height") },
  {
    mode: "climb",
    prize: "pirate",
    task: "Beat 10 monsters in Climb",
    target: 10,
    progress: inAll("climb", "monsters"),
  },
  { mode: "climb", prize: "antennae", task: "Take 5 flights in Climb", target: 5, progress: inAll("climb", "flights") },
] as const satisfies Goal<string>[];

/** assets/wardrobe.ts has the look of each. */
export type Prize = (typeof GOALS)[number]["prize"];

export function goalsReached(save: Save): Goal[] {
  return GOALS.filter((goal) => goal.progress(save) >= goal.target);
}
