import type { Activity, Endless } from "../../activity/activity";
import { recordsOf } from "../../progress/records";
import type { Store } from "../../progress/store";
import { loadRecording } from "../../progress/stored-runs";

/** The daily challenge of a game, with the day's best run as its ghost. */
export function dailyOf(store: Store, { rules, players }: Endless): Activity {
  return {
    kind: "daily",
    rules,
    players,
    bestOn(day, ruleset) {
      const best = recordsOf(store.save, rules.name, ruleset).dailies[day];
      return best?.score ? loadRecording(store, best) : null;
    },
  };
}
