import type { Change } from "../../../simulation/trial";
import { sharedChangeWords, type ChangeValues as Values } from "../../../words/cures";
import { plural } from "../../../words/plural";

/** The changes that can cure a level, by their codes. `at` is a height in metres. */
const words = {
  ...sharedChangeWords,
  lower: ({ from, to }: Values) => `Lower the platform: ${from} → ${to} m`,
  across: ({ at, from, to }: Values) => `Move the platform at ${at} m to the ${to > from ? "right" : "left"}`,
  width: ({ at, from, to }: Values) => `Make the platform at ${at} m wider: ${from} → ${to}`,
  plain: ({ at }: Values) => `Make the platform at ${at} m a plain one`,
  add: ({ at, to }: Values) => plural(to, `Add a platform at ${at} m`, `Add ${to} platforms, from ${at} m up`),
  finish: ({ from, to }: Values) => `Lower the finish: ${from} → ${to} m`,
  moveDanger: ({ at, from, to }: Values) => `Move the danger at ${at} m to the ${to > from ? "right" : "left"}`,
  noDanger: ({ at }: Values) => `Take away the danger at ${at} m`,
  noDangers: ({ at }: Values) => `Take away the dangers near ${at} m`,
  moveFish: ({ from, to }: Values) => `Move the fish at ${from} m to the platform at ${to} m`,
  noFish: ({ at }: Values) => `Take away the fish at ${at} m`,
  addMonster: ({ at }: Values) => `Add a monster at ${at} m`,
  addLedge: ({ at }: Values) => `Add a ledge at ${at} m`,
  noPlatform: ({ at }: Values) => `Take away the platform at ${at} m`,
  clearAbove: ({ at }: Values) => `Take away everything above ${at} m`,
  plainArena: () => "Begin again with a plain arena",
};

export function describeChange({ code, ...values }: Change): string {
  return words[code as keyof typeof words](values as Values);
}
