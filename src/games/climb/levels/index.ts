import type { WorldPlan } from "../../levels";

export default {
  levelsPerWorld: 8,
  starsToOpen: { "Skua Cliffs": 0, "Whirling Dusk": 10, "Saucer Sky": 22 },
} satisfies WorldPlan;
