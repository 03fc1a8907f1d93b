import type { Activity, Endless } from "../../activity/activity";
import { recordsKey, recordsOf } from "../../progress/records";
import type { Store } from "../../progress/store";
import { loadRecording } from "../../progress/stored-runs";

/** The daily challenge of a game, with the day's best run as its ghost. */
export function dailyOf(store: Store, { rules, players }: Endless): Activity {
  return {
    kind: "daily",
    rules,
    players,
    bestOn(day, ruleset, assist) {
      const best = recordsOf(store.save, recordsKey(rules.name, assist), ruleset).dailies[day];
      return best?.score ? loadRecording(store, best) : null;
    },
  };
}
