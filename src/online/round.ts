import { rulesetOfLevel, type Level } from "../simulation/level";
import { currentRuleset, type Rules } from "../simulation/rules";
import { createSetup, type Setup } from "../simulation/setup";
import { TICK_MS, TICKS_PER_SECOND } from "../simulation/time";
import type { RoomMatch, Round } from "./protocol";

/** From the end of one round until the next is announced. */
export const BREAK_MS = 8000;

/** All that is needed to play a round. */
export interface RoundPlan {
  rules: Rules;
  setup: Setup;
  /** The time limit, in ticks. */
  ticks: number;
}

/** One player from the ground, under the current ruleset or the level's, with no lessons. `rules` and `level` are those that the settings name. */
export function planRound({ settings, round }: RoomMatch, rules: Rules, level: Level | null): RoundPlan {
  const setup = level
    ? createSetup(rulesetOfLevel(rules, level), { level })
    : createSetup(currentRuleset(rules).id, { seed: round.seed });
  return { rules, setup, ticks: settings.seconds * TICKS_PER_SECOND };
}

/** Ticks since the round began, with a fraction. It is negative during the countdown. */
export function ticksInto({ startsAt }: Round, serverTime: number): number {
  return (serverTime - startsAt) / TICK_MS;
}
