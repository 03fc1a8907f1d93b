const RULES = new Intl.PluralRules("en");

/** The form of a phrase that goes with a number. */
export function plural(count: number, one: string, other: string): string {
  return RULES.select(count) === "one" ? one : other;
}
