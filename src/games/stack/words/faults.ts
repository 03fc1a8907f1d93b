import type { Fault } from "../../../simulation/level";

/** `window` is the time that there is to tap in, and `fair` the least that there should be, in milliseconds. */
type Values = Record<"block" | "phase" | "window" | "fair", number>;

/** Why a level is not fair, by the code of the fault. */
const words = {
  tightBlock: ({ block, window, fair }: Values) =>
    `Block ${block}: it leaves ${window} ms to tap in, of the ${fair} that are fair.`,
  unreachableBlock: ({ block }: Values) => `Block ${block}: it cannot be reached in time.`,
  tightFish: ({ block, window, fair }: Values) =>
    `Block ${block}: its fish leaves ${window} ms to tap in, of the ${fair} that are fair.`,
  unreachableFish: ({ block }: Values) => `Block ${block}: its fish cannot be reached in time.`,
  feat: ({ fair }: Values) => `The feat: too few blocks leave ${fair} ms for such a landing.`,
  noOpening: ({ phase, fair }: Values) => `Phase ${phase}: nothing in it leaves ${fair} ms for a hit on the boss.`,
  fightFish: () => "The fish: the boss is beaten before as many can be caught as the level has.",
  bigHits: () => "The feat: the boss is beaten before that many of the hardest hits can be made.",
};

export type StackFaultCode = keyof typeof words;

export function describeFault({ code, values }: Fault): string {
  return words[code as StackFaultCode](values as Values);
}
