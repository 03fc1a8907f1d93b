import { PHASES } from "./fight";
import type { Level, Verdict } from "./level";
import type { LevelFormat } from "./manifest";
import type { Rules } from "./rules";

/** One change to a level. Like a `Fault`, it holds no words. */
export interface Change {
  /** Which of its game's changes it is. "count" is a feat's count, in any game. */
  code: string;
  /** The place in the level, in the unit of its finish, or else a phase of its fight. */
  at: number;
  /** The number that it changes, before and after. */
  from?: number;
  to?: number;
}

/** A changed level that may be rid of a fault. */
export interface Trial<L extends Level = Level> {
  level: L;
  changes: Change[];
}

/** What a search needs to try out changes to a game's levels. */
export interface Bench {
  rules: Rules;
  format: LevelFormat;
  /** It plays no level twice. Null for an invalid level, and once the search's time is up. */
  check(level: Level): Verdict | null;
}

/** The trial of whatever `act` does to a copy of a level. */
export function trialOf<L extends Level>(level: L, changes: Change | Change[], act: (copy: L) => unknown): Trial<L> {
  const copy: L = JSON.parse(JSON.stringify(level));
  act(copy);
  return { level: copy, changes: [changes].flat() };
}

/** One trial, and a second that was made of its level. Two changes of one value are told as one. */
export function join<L extends Level>(first: Trial<L>, second: Trial<L>): Trial<L> {
  const changes: Change[] = [...first.changes];
  for (const change of second.changes) {
    const index = changes.findIndex(
      ({ code, at, to }) => code === change.code && at === change.at && to === change.from,
    );
    if (index < 0) changes.push(change);
    else changes[index] = { ...change, from: changes[index]!.from };
  }
  return { level: second.level, changes };
}

/** 1, 2, 4 and so on, and last `most` itself. */
function doublingsUpTo(most: number): number[] {
  const counts: number[] = [];
  for (let count = 1; count < most; count *= 2) counts.push(count);
  return most > 0 ? [...counts, most] : [];
}

/** Plays the level by the ordinary rules. */
export function withoutRule<L extends Level>(level: L): Trial<L>[] {
  return level.rule ? [trialOf(level, { code: "noRule", at: 0 }, (copy) => delete copy.rule)] : [];
}

/** Makes phases of a fight last longer, which leaves time for more fish and more big hits. */
export function withMoreHealth<L extends Level>(level: L, phases: readonly number[] = [PHASES]): Trial<L>[] {
  return [3, 8].map((more) => {
    const changes = phases.map((phase) => {
      const from = level.fight!.health[phase - 1]!;
      return { code: "health", at: phase, from, to: from + more };
    });
    return trialOf(level, changes, ({ fight }) => changes.forEach(({ at, to }) => (fight!.health[at - 1] = to)));
  });
}

/** Takes ever more fish out of a level. `holdersIn` gives the things that have one, with the first to go first. */
export function withFewerFish<L extends Level>(level: L, holdersIn: (level: L) => { fish?: unknown }[]): Trial<L>[] {
  const from = holdersIn(level).length;
  return doublingsUpTo(from).map((count) =>
    trialOf(level, { code: "fewerFish", at: 0, from, to: from - count }, (copy) => {
      for (const holder of holdersIn(copy).slice(0, count)) delete holder.fish;
    }),
  );
}
