import type { WorldPlan } from "../../levels";

export default {
  levelsPerWorld: 10,
  starsToOpen: {
    "Seal Shore": 0,
    "Snowball Pass": 12,
    "Misty Bay": 26,
    "Cloud Garden": 42,
    "Thunder Ridge": 58,
    "Star Harbour": 76,
  },
} satisfies WorldPlan;
