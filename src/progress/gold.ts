import type { Attempt } from "../activity/attempt";
import { loadGoldGhost } from "../games/gold";
import { hashOfLevel } from "../games/level-hash";
import { findLevel } from "../games/levels";
import { verify } from "../games/recordings";
import { byRank, resultOf } from "../simulation/ranking";
import { createSave, type Save } from "./save";
import type { Store } from "./store";

/** The mark is a bit beside a level's `STARS`, where earlier releases keep it and merge it too. */
const GOLD = 8;

export function hasGold({ stars }: Save, levelId: string): boolean {
  return ((stars[levelId] ?? 0) & GOLD) !== 0;
}

/**
 * Loads the gold ghost of an attempt's built-in level, and gives the function to call when the attempt has ended. That
 * stores the mark if the run counts for the level and ranks above the ghost, whether or not the two were racing.
 */
export async function loadGoldJudge(attempt: Attempt, store: Store): Promise<() => void> {
  const builtIn = findLevel(attempt.levelId!)!;
  const { id, mode } = builtIn;
  const ghost = await loadGoldGhost(builtIn);
  return () => {
    const { run, eligibility, timeline } = attempt;
    const { rules, setup } = timeline;
    if (!ghost || eligibility.exclusion !== "level" || setup.assist || run.outcome !== "finished") return;
    // An earlier form of the level has its id too, but is not the course that the ghost played.
    if (hashOfLevel(mode, setup.level!) !== hashOfLevel(mode, builtIn.level)) return;
    if (byRank(resultOf(rules, run), resultOf(rules, verify(ghost).end)) < 0)
      store.add(createSave({ stars: { [id]: GOLD } }));
  };
}
