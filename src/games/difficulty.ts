import { rulesetOfLevel, type Level } from "../simulation/level";
import { createSetup } from "../simulation/setup";
import { ticksIn } from "../simulation/time";
import { CATALOG } from "./catalog";
import type { GameId } from "./list";
import { failingShare } from "./simulated-players";

/** The shares of failed tries from which a level is medium, hard and very hard. */
const THRESHOLDS = [0.15, 0.35, 0.6];
/** A game's simulated players try in steps of this prime, which spreads even the first few over all skills. */
const STRIDE = 53;
/** No more of them try once they have played this long in all. */
const MOST_TICKS = ticksIn(60 * 60_000);

/** From 0 for easy to 3 for very hard. Null in a game that has no simulated players. It can take a second. */
export async function rateLevel(mode: GameId, level: Level): Promise<number | null> {
  const { rules, loadLab } = CATALOG[mode];
  const crowd = (await loadLab?.())?.crowd;
  if (!crowd) return null;
  const indexes = Array.from({ length: crowd.size }, (_, i) => (i * STRIDE) % crowd.size);
  const share = failingShare(crowd, createSetup(rulesetOfLevel(rules, level), { level }), indexes, MOST_TICKS);
  return THRESHOLDS.filter((threshold) => share >= threshold).length;
}
