import { findBuiltIn } from "../../games/built-in";
import { CATALOG } from "../../games/catalog";
import { rateLevel } from "../../games/difficulty";
import type { GameId } from "../../games/list";
import { looksBlank } from "../../online/names";
import { whyNotPostable } from "../../online/postable";
import { Refusal } from "../../online/refusal";
import type { Recording } from "../../recording/recording";
import { rulesetOfLevel, type Level } from "../../simulation/level";
import { TICKS_PER_SECOND } from "../../simulation/time";
import { playClaim, type CheckedRun } from "../boards/check";
import { MAX_LEVEL_BYTES, ORDINARY_RUN } from "../limits";

/** A level that its maker's run has finished. */
export interface CheckedLevel extends Pick<CheckedRun, "board" | "fingerprint" | "recording"> {
  mode: GameId;
  level: Level;
  difficulty: number | null;
}

/** Plays a maker's run, and throws a `Refusal` unless its level can be published. */
export async function checkLevel(claimed: Recording): Promise<CheckedLevel> {
  const { mode, setup, ticks } = claimed;
  const { level } = setup;
  if (!level) throw new Refusal("badMessage");
  if (Buffer.byteLength(JSON.stringify(level)) > MAX_LEVEL_BYTES)
    throw new Refusal("levelTooLarge", MAX_LEVEL_BYTES / 1000);
  if (ticks > ORDINARY_RUN.ticks) throw new Refusal("levelTooLong", ORDINARY_RUN.ticks / TICKS_PER_SECOND / 60);
  if (looksBlank(level.title)) throw new Refusal("levelUntitled");
  if (findBuiltIn(mode, level)) throw new Refusal("levelBuiltIn");
  const { board, fingerprint, recording, result } = playClaim(claimed);
  // Other players get the level's own rules, so only a finish under those shows that it can be done.
  const hasOwnRules = setup.ruleset === rulesetOfLevel(CATALOG[mode].rules, level);
  if (!hasOwnRules || whyNotPostable(claimed, result.isFinished)) throw new Refusal("levelUnfinished");
  return { mode, level, board, fingerprint, recording, difficulty: await rateLevel(mode, level) };
}
