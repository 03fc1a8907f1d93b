import type { MadeLevel } from "../../games/level-file";
import type { Verdict } from "../../simulation/level";

/** Checks levels off the main thread. A new level ends the check of the last, however long that would have taken. */
export class Checker {
  private worker: Worker | null = null;
  private isBusy: boolean = false;

  /** `onVerdict` is given null if the check could not be run. */
  constructor(private readonly onVerdict: (verdict: Verdict | null) => void) {}

  check({ mode, level }: MadeLevel): void {
    this.cancel();
    this.isBusy = true;
    this.worker ??= new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Verdict>) => {
      this.isBusy = false;
      this.onVerdict(data);
    };
    this.worker.onerror = () => this.onVerdict(null);
    this.worker.postMessage({ mode, level });
  }

  cancel(): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    this.worker = null;
    this.isBusy = false;
  }
}
