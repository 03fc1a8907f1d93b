import type { GameId } from "../../games/list";
import type { Level, Verdict } from "../../simulation/level";
import type { Trial } from "../../simulation/trial";

/** What a change has left for the real rules to settle: the count of a new kind of feat, or the faults of a new fight. */
export type Unfinished = "feat" | "fight";

export interface Question {
  mode: GameId;
  level: Level;
  unfinished?: Unfinished;
}

/** The answers come in this order: the finished level if it was unfinished, its verdict, and a cure if it is unfair. */
export type Answer = { finished: Level } | { verdict: Verdict } | { cure: Trial | null };

/** Checks levels off the main thread. A new level ends the check of the last, however long that would have taken. */
export class Checker {
  private worker: Worker | null = null;
  private isBusy: boolean = false;

  /** `onAnswer` is given null if the check could not be run. */
  constructor(private readonly onAnswer: (answer: Answer | null) => void) {}

  ask(question: Question): void {
    this.cancel();
    this.isBusy = true;
    this.worker ??= new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.isBusy = "verdict" in data ? data.verdict.faults.length > 0 : "finished" in data;
      this.onAnswer(data);
    };
    this.worker.onerror = () => this.onAnswer(null);
    this.worker.postMessage(question);
  }

  cancel(): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    this.worker = null;
    this.isBusy = false;
  }
}
