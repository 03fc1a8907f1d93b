import { MOST_CHARACTERS } from "../../simulation/level-schema";
import { words } from "../../words/editor";

/** The title itself if it is not taken, and otherwise the title with the lowest number that is free. */
export function freeTitle(title: string, taken: readonly string[]): string {
  let free = title;
  for (let number = 2; taken.includes(free); number++) {
    const room = MOST_CHARACTERS.title - words.drafts.numbered("", number).length;
    // A cut must not leave half of a character.
    free = words.drafts.numbered(title.slice(0, room).replace(/[\ud800-\udbff]$/, ""), number);
  }
  return free;
}

/** A name of its own for each title. Of those that are alike, the last keeps its title. */
export function distinctNames(titles: readonly string[]): string[] {
  const names = titles.map((title) => title.trim() || words.drafts.untitled);
  for (let i = names.length - 1; i >= 0; i--)
    if (names.includes(names[i]!, i + 1)) names[i] = freeTitle(names[i]!, names);
  return names;
}
