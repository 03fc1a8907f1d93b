import type { Fault } from "../../../simulation/level";

/** Why a level is not fair, by the code of the fault. */
const words = {
  noWay: (metres: number) => `At ${metres} m: no way on was found.`,
  fish: (metres: number) => `At ${metres} m: no way was found that takes this fish with the others.`,
  feat: (metres: number) => `At ${metres} m: no way on was found that does the feat.`,
  noWin: () => "No way was found to beat the boss.",
  fightFish: () => "No way was found to take every fish and beat the boss.",
  bigHits: () => "The feat: no way was found to make that many of the hardest hits.",
};

export type ClimbFaultCode = keyof typeof words;

export function describeFault({ code, values }: Fault): string {
  return words[code as ClimbFaultCode](values.metres!);
}

/** Why a level file is refused that holds too much in one stretch. */
export function describeCrowd(most: number, stretch: number, above: number): string {
  return `The level has more than ${most} things in the ${stretch} m above ${above} m.`;
}
