import type { Change } from "../../../simulation/trial";
import { sharedChangeWords, type ChangeValues as Values } from "../../../words/cures";

/** The changes that can cure a level, by their codes. `at` is the index of a block. */
const words = {
  ...sharedChangeWords,
  speed: ({ at, from, to }: Values) => `Make block ${at + 1} ${to > from ? "faster" : "slower"}: ${from} → ${to}`,
  width: ({ at, from, to }: Values) => `Make block ${at + 1} ${to > from ? "wider" : "narrower"}: ${from} → ${to}`,
  perfectRange: ({ from, to }: Values) => `Widen the perfect zone: ${from} → ${to}`,
  pace: ({ from, to }: Values) => `Make the jump ${to > from ? "quicker" : "slower"}: ${from} → ${to}`,
  otherEnd: ({ at }: Values) => `Move the fish to the other end of block ${at + 1}`,
  fish: ({ at }: Values) => `Take the fish off block ${at + 1}`,
  wind: ({ at }: Values) => `Take the wind away from block ${at + 1}`,
  volley: ({ at }: Values) => `Take block ${at + 1} out of its volley`,
  before: ({ at }: Values) => `Take away what comes before block ${at + 1}`,
  kind: ({ at }: Values) => `Make block ${at + 1} a plain one`,
  featKind: ({ at }: Values) => `Make block ${at + 1} of the kind that the feat counts`,
  sameSide: ({ at }: Values) => `Send the last three blocks up to block ${at + 1} from one side, in a tailwind`,

  // What a block needs, if it is to give a chance to hurt a boss.
  walrus: ({ at }: Values) => `Make block ${at + 1} one that can be kicked back`,
  yeti: ({ at }: Values) => `Roll a snowball before block ${at + 1}`,
  narwhal: ({ at }: Values) => `Put a fish on block ${at + 1}`,
  hare: ({ at }: Values) => `Make block ${at + 1} springy`,
  bear: ({ at }: Values) => `Give block ${at + 1} a tailwind`,
  owl: ({ at }: Values) => `Send a decoy before block ${at + 1}`,
};

export function describeChange({ code, ...values }: Change): string {
  return words[code as keyof typeof words](values as Values);
}
