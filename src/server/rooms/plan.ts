import { CATALOG } from "../../games/catalog";
import { findLevel } from "../../games/levels";
import type { Result, RoomMatch, RoomSettings } from "../../online/protocol";
import { roundResultOf } from "../../online/ranking";
import { levelOf } from "../../online/room-level";
import { planRound, type RoundPlan } from "../../online/round";
import { NO_KEYFRAMES, Timeline } from "../../simulation/timeline";

/** Whether this build has the game and the level that the settings name. */
export function isPlayable({ mode, level }: RoomSettings): boolean {
  return Object.hasOwn(CATALOG, mode) && (level === null || findLevel(level)?.mode === mode);
}

/** The plan of a match's latest round. The match's settings must be playable. */
export function planOf(match: RoomMatch): RoundPlan {
  return planRound(match, CATALOG[match.settings.mode].rules, levelOf(match.settings));
}

/** The result of a player who was cut off before the first tick of a match's latest round. */
export function emptyResultIn(match: RoomMatch): Result {
  const { rules, setup } = planOf(match);
  return roundResultOf(new Timeline(rules, setup, [], NO_KEYFRAMES), "cut");
}
