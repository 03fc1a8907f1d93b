import type { Presentation } from "../presentation";
import type { ClimbModels } from "./view/models";
import { words } from "./words";
import { CLIMB_BOSSES } from "./rules/fight/state";

const themes = import.meta.glob<ClimbModels>("../../../assets/themes/*/climb.ts", { import: "default" });

function loadModels(themeId: string): Promise<ClimbModels> {
  return themes[`../../../assets/themes/${themeId}/climb.ts`]!();
}

export default {
  name: words.name,
  icon: "M3 20h7M14 13h7M4 6h7",
  hasLevels: true,
  twists: words.twists,
  totals: words.totals,
  goals: [
    { prize: "explorer", task: words.goals.explorer, target: 300, measure: { inOneRun: "height" } },
    { prize: "pirate", task: words.goals.pirate, target: 10, measure: { inAll: "monsters" } },
    { prize: "antennae", task: words.goals.antennae, target: 5, measure: { inAll: "flights" } },
    ...CLIMB_BOSSES.map((boss) => ({ prize: boss, task: words.goals[boss], target: 1, measure: { inAll: boss } })),
  ],
  missions: [
    { count: "height", amount: 120, describe: words.missions.height },
    { count: "monsters", amount: 4, describe: words.missions.monsters },
    { count: "platforms", amount: 80, describe: words.missions.platforms },
    { count: "flights", amount: 2, describe: words.missions.flights },
  ],
  async load(themeId) {
    const [{ climbGame }, models] = await Promise.all([import("./definition"), loadModels(themeId)]);
    return climbGame(models);
  },
  async loadGuide(themeId) {
    const [{ climbGuide }, models] = await Promise.all([import("./guide"), loadModels(themeId)]);
    return climbGuide(models);
  },
  loadTraining: async () => (await import("./training")).CLIMB_TRAINING,
  loadBosses: async () => (await import("./bosses")).BOSSES,
  loadEditor: async () => (await import("./editor")).CLIMB_EDITOR,
} satisfies Presentation;
