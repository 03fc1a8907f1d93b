import { splitGraphemes } from "unicode-segmenter/grapheme";
import { MAX_NAME_UNITS } from "./recording";

// A name's length is counted as people count it: an emoji, or a letter with its accents, is one character.
// `Intl.Segmenter` would do, but Firefox has it only from version 125.

export const MAX_NAME_LENGTH = 24;
/** No real character takes more UTF-16 units than this. A longer one is a pile of accents, which covers other text. */
const MAX_CHARACTER_UNITS = 16;

/** As much of the start of a name as fits, with room left for `spare` plain characters. */
export function shorten(name: string, length: number = MAX_NAME_LENGTH, spare: number = 0): string {
  let [kept, count] = ["", spare];
  for (const character of splitGraphemes(name)) {
    const units = kept.length + character.length + spare;
    if (++count > length || character.length > MAX_CHARACTER_UNITS || units > MAX_NAME_UNITS) break;
    kept += character;
  }
  return kept;
}
