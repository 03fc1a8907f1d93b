/** Letters and symbols that Unicode counts as visible, but that fonts draw as nothing. The first is blank braille. */
const BLANKS = /[\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

/** Two names that differ only in case, spacing or ignorable characters fold alike. The database stores this. */
export function foldName(name: string): string {
  return withoutSpaces(name.normalize("NFKC").toLowerCase());
}

function withoutSpaces(name: string): string {
  return name.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}

/** The characters of a name that can be seen, with styled letters made plain. */
export function visiblePartOf(name: string): string {
  return withoutSpaces(name.normalize("NFKC")).replace(BLANKS, "");
}

export function looksBlank(name: string): boolean {
  return !/[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]/u.test(visiblePartOf(name));
}
