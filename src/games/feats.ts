import type { Level } from "../simulation/level";
import { bossWords } from "../words/bosses";
import type { GameDefinition } from "./definition";

/** A level's feat, in a few words. */
export function describeFeat(definition: GameDefinition, level: Level): string {
  const { fight } = level;
  return fight ? bossWords[fight.boss].feat(fight.bigHits) : definition.describeFeat(level);
}
