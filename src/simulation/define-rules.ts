import { JUMP } from "./input";
import { higherOf, type Rules } from "./rules";
import type { Conditions } from "./ruleset";
import { isDone, type Run } from "./run";
import type { Setup } from "./setup";
import { NEVER, ticksIn } from "./time";

const TICKS_AFTER_END = ticksIn(1500);

/** What a game has to say about its rules. It may also replace any of the defaults in `defineRules`. */
type OwnRules<R extends Run> = Pick<Rules<R>, "name" | "rulesets" | "start" | "step" | "bot"> & Partial<Rules<R>>;

/** Completes a game's rules with those of a game that is played with one tap, for the highest score. */
export function defineRules<R extends Run>(own: OwnRules<R>): Rules<R> {
  return {
    isSteered: false,
    hasLessons: false,
    aids: [],
    retune(run: R, setup: Setup) {
      const { tuning, course } = own.start(setup);
      Object.assign(run, { tuning, course });
    },
    acceptsInput: (run, player, input) => input === JUMP && !isDone(run.players[player]!),
    isStill: ({ tick, endedAt }) => tick > endedAt + TICKS_AFTER_END,
    retryTick: ({ tick }) => tick,
    distanceOf: ({ score }) => score,
    /** The higher score wins, as soon as the other can grow no more. */
    winner({ players }) {
      const leader = higherOf(players[0]!.score, players[1]!.score);
      return players.every((player, index) => index === leader || isDone(player)) ? leader : null;
    },
    ...own,
  };
}

/** The fields that every run has, as they are before its first tick. */
export function newRun<R extends Run>(conditions: Conditions<R>, players: R["players"]): Pick<R, keyof Run> {
  return { ...conditions, tick: 0, outcome: "playing", endedAt: NEVER, players, events: [] };
}
