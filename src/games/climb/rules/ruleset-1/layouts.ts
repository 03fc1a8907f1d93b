import { lerp } from "../../../../physics/scalar";
import type { Random } from "../../../../simulation/random";
import type { PlatformKind } from "../kinds";
import type { ClimbTuning } from "../tuning";

/** What a layout is told of the screen that it is to fill. */
export interface LayoutContext {
  random: Random;
  tuning: ClimbTuning;
  /** From 0 in the first tier to 1 in the last. */
  difficulty: number;
  /** Where this screen's first step is, and the next screen's. */
  from: number;
  to: number;
  /** The height between steps that suits the tier. */
  gap: number;
}

export interface Layout {
  gap: number;
  /** Where a step would like to be, given the last one's place. */
  x(step: number, steps: number, last: number): number;
  kind(step: number): PlatformKind;
  /** The sides of the way up on which a danger stands. */
  dangers: readonly number[];
  /** Whether other platforms stand around the way up. */
  extras: boolean;
}

function scatter({ random, tuning, difficulty, gap }: LayoutContext): Layout {
  return {
    gap,
    x: (_, __, last) => last + (random() < 0.5 ? -1 : 1) * lerp(0.4, 1, random()) * tuning.stride,
    kind: () =>
      random() >= tuning.trickiness * lerp(0.1, 1, difficulty)
        ? "plain"
        : random() < 0.6 || difficulty === 0
          ? "moving"
          : "vanishing",
    dangers: [],
    extras: true,
  };
}

function ambush(context: LayoutContext): Layout {
  return { ...scatter(context), dangers: [context.from > 0 ? -1 : 1] };
}

/** Even steps out to the far side, and back. */
function staircase({ tuning, from, to, gap }: LayoutContext): Layout {
  const far = from > 0 ? -tuning.sideRange : tuning.sideRange;
  const x = (step: number, steps: number): number => {
    const share = step / steps;
    return share < 0.6 ? lerp(from, far, share / 0.6) : lerp(far, to, (share - 0.6) / 0.4);
  };
  return { gap: gap * 0.66, x, kind: () => "plain", dangers: [], extras: false };
}

/** A ladder whose steps each vanish after one bounce. */
function ladder({ from, to, gap }: LayoutContext): Layout {
  const x = (step: number, steps: number): number => lerp(from, to, step / steps) + (step % 2 ? 0.9 : -0.9);
  return { gap: Math.max(gap, 2), x, kind: () => "vanishing", dangers: [], extras: false };
}

/** Straight up between two dangers. */
function gauntlet({ from, gap }: LayoutContext): Layout {
  return { gap, x: () => from, kind: () => "plain", dangers: [-1, 1], extras: false };
}

/** Each tier brings in one more of the designed layouts. */
const DESIGNED = [staircase, ladder, gauntlet];

export function pickLayout(context: LayoutContext, screen: number, tier: number): Layout {
  const { random, tuning, difficulty } = context;
  if (screen < 2) return scatter(context);
  if (random() < tuning.designedChance)
    return DESIGNED[Math.floor(random() * Math.min(DESIGNED.length, tier + 1))]!(context);
  return screen > 3 && random() < tuning.dangerChance * lerp(0.35, 1, difficulty) ? ambush(context) : scatter(context);
}
