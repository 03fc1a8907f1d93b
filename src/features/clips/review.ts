import { CATALOG } from "../../games/catalog";
import type { Recording } from "../../recording/recording";
import { replayInSteps, type Replay } from "../../recording/replay";
import type { RunEvent } from "../../simulation/events";
import { scoreOf } from "../../simulation/ranking";
import { ticksIn } from "../../simulation/time";

/** How much of a run a clip shows. */
export const MOMENT_TICKS = ticksIn(7000);
/** A moment goes on for this long after its last highlight, so that its effect is seen. */
const FOLLOW_THROUGH = ticksIn(700);
/** Later in a run things are harder, so a highlight at its end counts this much more than one at its start. */
const LATE_BONUS = 0.5;

const GAMES_WORTH = import.meta.glob<(event: RunEvent) => number>("../../games/*/highlights.ts", {
  eager: true,
  import: "default",
});
/** The events that all games share. A moment that ends a level or a boss beats any other. */
const SHARED_WORTH: Record<string, number> = { bossHurt: 8, bossRage: 4, bossBeaten: 100, finish: 40 };

interface Highlight {
  tick: number;
  worth: number;
}

/** A run that has been played through, and what in it is worth showing. */
export interface Review {
  replay: Replay;
  /** The tick at which its best moment begins. */
  bestStart: number;
  /** The tick at which it stood highest: its finish, or else the last at which it scored. */
  proudest: number;
}

function bestStartOf(highlights: readonly Highlight[], ticks: number): number {
  const weigh = ({ tick, worth }: Highlight): number => worth * (1 + (LATE_BONUS * tick) / ticks);
  let [first, sum, most, best] = [0, 0, 0, 0];
  for (const highlight of highlights) {
    const start = highlight.tick + FOLLOW_THROUGH - MOMENT_TICKS;
    sum += weigh(highlight);
    while (highlights[first]!.tick < start) sum -= weigh(highlights[first++]!);
    if (sum > most) [most, best] = [sum, start];
  }
  return Math.max(0, best);
}

/** Plays a recording through, and yields the share done now and then. */
export function* reviewRun(recording: Recording): Generator<number, Review> {
  const worthOf = GAMES_WORTH[`../../games/${recording.mode}/highlights.ts`];
  const highlights: Highlight[] = [];
  let [scored, proudest] = [0, 0];
  const replay = yield* replayInSteps(recording, CATALOG[recording.mode].rules, ({ tick, events, players }) => {
    const total = players.reduce((sum, player) => sum + scoreOf(player), 0);
    const hasScored = total > scored;
    if (hasScored) [scored, proudest] = [total, tick];
    // In a game that rates no events, a moment is as good as what it scores.
    let worth = worthOf ? 0 : Number(hasScored);
    for (const event of events) worth += SHARED_WORTH[event.type] ?? worthOf?.(event) ?? 0;
    if (worth > 0) highlights.push({ tick, worth });
  });
  const { ticks } = replay.recording;
  if (replay.end.outcome === "finished") proudest = ticks;
  return { replay, proudest, bestStart: bestStartOf(highlights, ticks) };
}
