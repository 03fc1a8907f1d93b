import type { Level } from "../simulation/level";
import type { Rules } from "../simulation/rules";
import { bossWords } from "../words/bosses";

type Describe = (level: Level) => string;

/** The games' words for their feats. They are no part of a game's definition, to keep the first download small. */
const describers = import.meta.glob<Describe>("./*/describe-feat.ts", { eager: true, import: "default" });

/** A level's feat, in a few words. */
export function describeFeat({ rules }: { rules: Rules }, level: Level): string {
  const { fight } = level;
  if (fight) return bossWords[fight.boss].feat(fight.bigHits);
  return describers[`./${rules.name}/describe-feat.ts`]?.(level) ?? "";
}
