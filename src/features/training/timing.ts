import type { Attempt } from "../../activity/attempt";
import type { ScreenFlow } from "../../activity/screen-flow";
import { median } from "../../games/simulated-players";
import type { Training } from "../../games/training";
import { TICK_MS } from "../../simulation/time";

const TAPS = { least: 6, most: 30 };
/** A median error within this many milliseconds is no tendency. */
const EVEN_MS = 30;

export type Tendency = "early" | "late" | "even";

/** Keeps the timing errors of a lone player's latest taps in this visit, in milliseconds of real time. */
export class Timing {
  errors: number[] = [];

  constructor(
    private readonly flow: ScreenFlow,
    private readonly training: () => Training | undefined,
  ) {
    let counted: Attempt | null = null;
    flow.events.on("runEvent", ({ type }) => training()?.timedEvents?.includes(type) && this.noteTap());
    // The tap that lost the run may have come after the hit. Results that return from a replay add nothing.
    flow.events.on("screen", (screen) => {
      if (screen !== "over" || counted === flow.attempt) return;
      counted = flow.attempt;
      if (flow.run.outcome === "lost") this.noteTap();
    });
  }

  /** Null until there have been enough taps, and in a game that does not time them. */
  get tendency(): Tendency | null {
    if (this.errors.length < TAPS.least || !this.training()?.timingErrorOf) return null;
    const typical = median(this.errors);
    if (Math.abs(typical) <= EVEN_MS) return "even";
    return typical < 0 ? "early" : "late";
  }

  private noteTap(): void {
    const { run, attempt, autoplay, isShowing } = this.flow;
    const ticks = this.training()?.timingErrorOf?.(run) ?? null;
    if (ticks === null || autoplay || isShowing || run.players.length > 1) return;
    this.errors = [...this.errors, (ticks * TICK_MS) / attempt.speed].slice(-TAPS.most);
  }
}
