import { randomInt } from "node:crypto";

/** There are no vowels, so that a code spells no word, and no look-alikes such as 0 and O. */
const SIGNS = "BCDFGHJKLMNPQRSTVWXZ34679";

export function randomCode(length: number): string {
  return Array.from({ length }, () => SIGNS[randomInt(SIGNS.length)]).join("");
}
