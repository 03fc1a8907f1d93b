import { record } from "../scripts/record";
import { climb } from "../src/games/climb/rules";
import { stack } from "../src/games/stack/rules";
import type { Recording } from "../src/recording/recording";
import { verify } from "../src/games/recordings";
import type { Rules } from "../src/simulation/rules";
import { median, printHead, printRow, type Bench } from "./bench";

/** The bot does not last more than some minutes in Climb's ruleset 2, so a longer climb is of ruleset 1. */
export function recordFor(rules: Rules, seed: string, minutes: number): Recording {
  const setup = rules === climb && minutes > 1 ? { ruleset: 1 } : {};
  return record(rules, seed, (run) => run.tick === minutes * 7200, setup);
}

/** Plays recordings of the bot in Node, as `icejump verify` does. */
export function benchRules({ seed }: Bench): void {
  printHead("rules alone", "ticks", "ticks a second");
  for (const mode of [stack, climb] as Rules[]) {
    for (const minutes of [1, 100]) {
      const recording = recordFor(mode, seed, minutes);
      const seconds = [0, 1, 2].map(() => {
        const start = performance.now();
        verify(recording);
        return (performance.now() - start) / 1000;
      });
      printRow(mode.name, recording.ticks, recording.ticks / median(seconds));
    }
  }
}
