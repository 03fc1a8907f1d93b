import type { Vector } from "../physics/vector";
import type { Boss, FightPlan } from "../simulation/fight";
import type { Fault, Level } from "../simulation/level";
import type { Range } from "../simulation/level-schema";
import { choiceWords } from "../words/choices";

/** A thing of a level: an item of one of its lists. */
export interface Selection {
  list: string;
  index: number;
}

/** How a thing is drawn, in world units. `x` is its centre and `y` its bottom. */
export interface Shape extends Selection {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The id of the `GuideEntry` whose picture it has, and the ids of the things that come with it. */
  sprite: string;
  extras: readonly string[];
  label: string;
  /** How far it patrols to each side. */
  range?: number;
  /** Where on it a fish lies, from -1 at its left end to 1 at its right. */
  fish?: number;
}

/** One control for one field. A `key` with a dot, such as "feat.count", names a field of an inner object. `usual` is
 * the value that a missing field stands for. `names` has the word for each of the `choices`.
 */
export type Field = { key: string; label: string } & (
  | { range: Range; step: number; usual?: number }
  | { choices: readonly unknown[]; names: readonly string[] }
  | { mostCharacters: number }
);

/** A named stretch of the board, such as a phase of a fight. */
export interface Band {
  y: number;
  height: number;
  label: string;
}

export interface Brush<L> {
  name: string;
  /** The id of the `GuideEntry` whose picture it has. */
  sprite: string;
  /** Its thing does nothing in a fight. */
  isForCourses?: boolean;
  /** Adds its thing to a level. */
  add(level: L, at: Vector): Selection;
}

/** All that the editor knows of a game. Its functions change the level that they are given. */
export interface GameEditor<L extends Level = Level> {
  blank: L;
  /** The feat of a level that names none. The editor copies it into the level before it changes one of its fields. */
  usualFeat: object;
  brushes: readonly Brush<L>[];
  /** Explains the marks that a `Verdict` puts on the board. */
  legendOf(level: L): string;
  /** How far above the selected thing a new one is put. */
  gap: number;
  /** A level's picture is `size` units wide and high. In it, things are `spread` times as far from the middle. */
  picture: { size: number; spread: number };
  bosses: readonly Boss[];
  /** Makes a level a fight against a boss, with what it takes to hurt that boss. With null it makes it a course again. */
  chooseBoss(level: L, boss: Boss | null): void;
  /** A sentence on what a level needs, if the boss is to be hurt in it. */
  describeNeeds(boss: Boss): string;
  describeSize(level: L): string;
  /** The height of the finish line. A fight has none. */
  finishOf(level: L): number | null;
  /** Missing if the finish follows from the level's things. */
  moveFinish?(level: L, y: number): void;
  bandsOf(level: L): Band[];
  /** Where in the board the boss of a fight stands. */
  bossHeightOf(level: L): number;
  shapesOf(level: L): Shape[];
  move(level: L, selection: Selection, to: Vector): Selection;
  /** The controls of a thing, or of the level itself. */
  fieldsOf(level: L, selection: Selection | null): readonly Field[];
  /** The `from` of a run that begins at a thing. Null if no run can. */
  startOf(level: L, shape: Shape): number | null;
  /** Where in the board a place of a `Verdict` is. */
  heightOf(at: number): number;
  describeFault(fault: Fault): string;
}

/** Gives a level the fight against a boss, or none, in place of its feat and of any boss that was only a picture. */
export function setFight(level: Level & { feat?: object }, boss: Boss | null): void {
  const health: FightPlan["health"] = [3, 3, 4];
  level.fight = boss ? { boss, health, bigHits: 1 } : undefined;
  level.boss = undefined;
  if (boss) level.feat = undefined;
}

export function listOf(level: Level, list: string): object[] {
  return ((level as unknown as Record<string, object[]>)[list] ??= []);
}

/** A field that is either true or missing. */
export function flag(key: string, label: string): Field {
  return { key, label, choices: [undefined, true], names: [choiceWords.no, choiceWords.yes] };
}

/** A field whose choices are the keys of `names`. With `missing`, it can also be left out, which has that name. */
export function choice(key: string, label: string, names: Record<string, string>, missing?: string): Field {
  const entries = [...(missing === undefined ? [] : [[undefined, missing] as const]), ...Object.entries(names)];
  return { key, label, choices: entries.map(([value]) => value), names: entries.map(([, name]) => name) };
}
