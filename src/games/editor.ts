import type { Vector } from "../physics/vector";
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

export interface Brush<L> {
  name: string;
  /** The id of the `GuideEntry` whose picture it has. */
  sprite: string;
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
  legend: string;
  /** How far above the selected thing a new one is put. */
  gap: number;
  finishOf(level: L): number;
  shapesOf(level: L): Shape[];
  move(level: L, selection: Selection, to: Vector): Selection;
  /** The controls of a thing, or of the level itself. */
  fieldsOf(level: L, selection: Selection | null): readonly Field[];
  /** The `from` of a run that begins at a thing. */
  startOf(shape: Shape): number;
  /** Where in the board a place of a `Verdict` is. */
  heightOf(at: number): number;
  describeFault(fault: Fault): string;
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
