/** Only a few rivals are drawn at once, and each of those has a numbered slot. The others have slot -1. */
interface Candidate {
  slot: number;
  readonly isOver: boolean;
}

/**
 * Gives `count` slots to those with the lowest `cost`. So that the picture stays calm, nobody changes slots, and one
 * who has a slot loses it only when their run is over or to somebody whose cost is lower by more than `margin`.
 */
export function assignSlots<Each extends Candidate>(
  all: readonly Each[],
  count: number,
  cost: (each: Each) => number,
  margin: number,
): void {
  const weigh = (each: Each): number => cost(each) - (each.slot >= 0 ? margin : 0);
  const chosen = all.toSorted((a, b) => Number(a.isOver) - Number(b.isOver) || weigh(a) - weigh(b)).slice(0, count);
  for (const each of all) if (!chosen.includes(each) || each.slot >= count) each.slot = -1;
  const free = Array.from({ length: count }, (_, slot) => slot).filter(
    (slot) => !all.some((each) => each.slot === slot),
  );
  for (const each of chosen) if (each.slot < 0) each.slot = free.shift()!;
}
