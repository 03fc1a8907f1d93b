/** The numbers of a change to a level: its place, and a value before and after it. */
export type ChangeValues = Record<"at" | "from" | "to", number>;

/** The changes that can cure a level of any game, by their codes. */
export const sharedChangeWords = {
  count: ({ from, to }: ChangeValues) => `${to < from ? "Ask for less" : "Allow more"} in the feat: ${from} → ${to}`,
  noRule: () => "Set the rule to none",
  health: ({ at, from, to }: ChangeValues) => `Give the boss more health in phase ${at}: ${from} → ${to}`,
  fewerFish: ({ from, to }: ChangeValues) => `Have fewer fish: ${from} → ${to}`,
};

/** Takes the sentence of each of a cure's changes. */
export function joinChanges(sentences: readonly string[]): string {
  return sentences.join(". ");
}
