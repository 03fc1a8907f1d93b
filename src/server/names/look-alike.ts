import confusables from "unhomoglyph/data.json";
import { foldName, visiblePartOf } from "../../online/names";

// Two names are one if they differ only in case and spacing, or if a reader could not tell them apart: "Paul" and
// "Pаul" with a Cyrillic а, or "Alice" and "AIice". The table is Unicode's, from its report UTS #39.

/** For each character that looks like others, the one that stands for them all. */
const PROTOTYPES = new Map(Object.entries(confusables));
/** A capital I is both a capital i and a look-alike of l. These pairs are neither, so "Kai" is not "Kal". */
const DISTINCT_STROKES = new Set(["il", "li", "iL", "Li", "IL", "LI"]);

/** What a name is compared by. Work it out once for a name that is compared with many. */
export interface Look {
  folded: string;
  /** Look-alikes have the same one, so the database finds them by it. A change to it needs a migration. */
  skeleton: string;
  /** Its letters i, I, l and L in order, which the skeleton does not tell apart. */
  strokes: string;
}

function toPrototypes(text: string): string {
  let mapped = "";
  for (const character of text.normalize("NFD"))
    mapped += character === "I" ? character : (PROTOTYPES.get(character) ?? character);
  return mapped;
}

export function lookOf(name: string): Look {
  const shape = toPrototypes(visiblePartOf(name));
  return {
    folded: foldName(name),
    skeleton: toPrototypes(shape.toLowerCase()).replaceAll("i", "l"),
    strokes: shape.replace(/[^iIlL]/g, ""),
  };
}

export function isSameName(a: Look, b: Look): boolean {
  if (a.folded === b.folded) return true;
  return a.skeleton === b.skeleton && ![...a.strokes].some((stroke, i) => DISTINCT_STROKES.has(stroke + b.strokes[i]));
}
