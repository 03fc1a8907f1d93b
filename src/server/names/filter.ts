import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { visiblePartOf } from "../../online/names";
import * as lists from "./word-lists";

// Filters for chat look for rude words inside other words, and so refuse Analise, Harshit and György. A name is
// judged word by word instead. A word is rude if it is a rude word, in whatever spelling, or a compound of one.

/** Finds English words through leetspeak, look-alike letters and repeated ones. */
const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
/** People often type a word without its accents. A name's own accents count, so "Mộng" is not "mong". */
const PHRASES = new Set(
  lists.RUDE_WORDS.flatMap((phrase) => [phrase, withoutAccents(phrase)]).map((phrase) => wordsOf(phrase).join(" ")),
);
PHRASES.delete("");
/** One character alone is too often part of a name, and the lists' Latin words are covered by the English one. */
const UNSPACED = lists.RUDE_UNSPACED_WORDS.filter((word) => /^\P{ASCII}{2,}$/u.test(word));
const LONGEST_PHRASE_WORDS = 5;
const MIDDLE_FINGER = "\u{1f595}";

function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/(?<=[a-z])\p{M}+/giu, "");
}

/**
 * The words in lower case. A word ends at a space, at punctuation other than that of leetspeak, and before a capital as
 * in "BigDick". Three or more single letters in a row are one word.
 */
function wordsOf(name: string): string[] {
  const spaced = name.normalize("NFKC").replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, " ");
  const words = spaced.split(/[^\p{L}\p{M}\p{N}\p{Cf}@$!*]+/u).map((word) => visiblePartOf(word).toLowerCase());
  const text = words.filter((word) => word !== "").join(" ");
  return text.replace(/(?<!\S)\S( \S){2,}(?!\S)/gu, (letters) => letters.replaceAll(" ", "")).match(/\S+/g) ?? [];
}

/** Whether the whole of a text is one rude English word. */
function isEnglish(text: string): boolean {
  // Without a Latin letter, the matcher would take a word of another script for a disguised English one.
  const matches = /[a-z]/.test(text) ? english.getAllMatches(text) : [];
  return matches.some(({ startIndex, endIndex }) => startIndex === 0 && endIndex === text.length - 1);
}

/** What is left of a word without a beginning, an ending, or both. */
function stemsOf(word: string): string[] {
  const rests = lists.BEGINNINGS.filter((start) => word.startsWith(start)).map(({ length }) => word.slice(length));
  const cut = [word, ...rests].flatMap((rest) =>
    lists.ENDINGS.filter((end) => rest.endsWith(end)).map(({ length }) => rest.slice(0, -length)),
  );
  // A very short stem is too often what is left of a name by chance.
  return [...rests, ...cut].filter(({ length }) => length > 2);
}

function isRudeWord(word: string, isInsulting: boolean): boolean {
  const bare = word.replace(/^\d+|[\d!]+$/g, "");
  if (lists.HARMLESS.includes(bare)) return false;
  if (lists.NAMES.includes(bare) && !isInsulting) return false;
  return PHRASES.has(bare) || lists.RUDE_ANYWHERE.test(word) || [word, bare, ...stemsOf(bare)].some(isEnglish);
}

export function isRude(name: string): boolean {
  if (name.includes(MIDDLE_FINGER)) return true;
  const words = wordsOf(name);
  const isInsulting = words.some((word) => lists.INSULTS.includes(word));
  const phrases = words.flatMap((_, start) =>
    Array.from({ length: LONGEST_PHRASE_WORDS - 1 }, (__, more) => words.slice(start, start + more + 2)),
  );
  const visible = visiblePartOf(name);
  return (
    words.some((word) => isRudeWord(word, isInsulting)) ||
    phrases.some((phrase) => phrase.length > 1 && PHRASES.has(phrase.join(" "))) ||
    UNSPACED.some((word) => visible.includes(word))
  );
}
