import type { ScreenFlow } from "../../activity/screen-flow";
import type { Training } from "../../games/training";
import { allRecordsOf } from "../../progress/records";
import type { Save } from "../../progress/save";

/** This many early losses in a row bring the offer. */
const LOSSES = 4;

/** A loss is early on a level that was never finished, or short of the first medal for a player with no second. */
function isEarlyLoss({ run, rules, attempt }: ScreenFlow, save: Save, training: Training): boolean {
  if (run.outcome !== "lost") return false;
  if (run.course.finish !== null) return !save.stars[attempt.levelId!];
  const [bronze, silver] = training.medals as [number, number];
  const isSkilled = allRecordsOf(save, rules.name).some((records) => training.bestDistance(records) >= silver);
  return rules.distanceOf(run.players[0]!) < bronze && !isSkilled;
}

/** Gives a function to call once for each run's results. It says whether the time has come to offer assist. */
export function watchLosses(flow: ScreenFlow): (save: Save, training: Training) => boolean {
  let losses = 0;
  return (save, training) => {
    const { earns, timeline } = flow.attempt;
    if (!earns || timeline.setup.assist) return false;
    losses = isEarlyLoss(flow, save, training) ? losses + 1 : 0;
    return losses >= LOSSES;
  };
}
