import type { Level } from "../simulation/level";
import { bossWords } from "../words/bosses";
import type { GameDefinition } from "./definition";

type Describe = (level: Level) => string;

/** The games' words for their feats. They are no part of a game's definition, to keep the first download small. */
const describers = import.meta.glob<Describe>("./*/describe-feat.ts", { eager: true, import: "default" });

/** A level's feat, in a few words. */
export function describeFeat({ rules }: GameDefinition, level: Level): string {
  const { fight } = level;
  if (fight) return bossWords[fight.boss].feat(fight.bigHits);
  return describers[`./${rules.name}/describe-feat.ts`]?.(level) ?? "";
}
