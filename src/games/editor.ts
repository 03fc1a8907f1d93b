import type { Vector } from "../physics/vector";
import type { Level, Verdict } from "../simulation/level";
import type { Range } from "../simulation/level-schema";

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
  /** The name of its entry in How to play, whose picture it has, and those of what goes with it. */
  sprite: string;
  extras: readonly string[];
  label: string;
  /** How far it goes to each side. */
  range?: number;
  /** Where on it a fish lies, from -1 at its left end to 1 at its right. */
  fish?: number;
}

/** One control for one field. A dot in the `key` goes into an object. `usual` is what a missing value means. */
export type Field = { key: string; label: string } & (
  | { range: Range; step: number; usual?: number }
  | { choices: readonly unknown[]; names?: readonly string[] }
  | { mostCharacters: number }
);

export interface Brush<L> {
  /** As How to play names it. */
  name: string;
  /** Adds its thing to a level. */
  add(level: L, at: Vector): Selection;
}

/** All that the editor knows of a game. Its functions change the level that they are given. */
export interface GameEditor<L extends Level = Level> {
  blank: L;
  /** Filled in before a part of it is changed. */
  usualFeat: object;
  brushes: readonly Brush<L>[];
  /** What the marks of a check mean. */
  legend: string;
  /** From one thing up to a place for the next. */
  gap: number;
  finishOf(level: L): number;
  shapesOf(level: L): Shape[];
  move(level: L, selection: Selection, to: Vector): Selection;
  /** The controls of a thing, or of the level itself. */
  fieldsOf(level: L, selection: Selection | null): readonly Field[];
  /** The head start of a run that begins at a thing, which is also its place as a `Verdict` gives it. */
  startOf(shape: Shape): number;
  heightOf(at: Verdict["faults"][number]["at"]): number;
}

export function listOf(level: Level, list: string): object[] {
  return ((level as unknown as Record<string, object[]>)[list] ??= []);
}

/** A field that is either true or missing. */
export function flag(key: string, label: string): Field {
  return { key, label, choices: [undefined, true], names: ["no", "yes"] };
}
