import type { Setup } from "../../simulation/setup";
import { median, simulate } from "./simulated-players";
import { survey, type BlockWindow } from "./survey";

// Measures off the main thread, so that dragging a slider costs the game no frames. A new tuning ends the last one's.

/** What has been measured so far. */
export interface Findings {
  blocks: BlockWindow[];
  /** The median score of simulated players, by their timing error in milliseconds. */
  medians: Record<number, number>;
}

const SLICE_MS = 40;
const DEVIATIONS = [120, 80, 50, 30];
const PLAYERS = 41;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The scores come in round by round, between the blocks, so that both are rough at once and then settle. */
function* measure(setup: Setup, findings: Findings): Generator<void> {
  const scores = DEVIATIONS.map((): number[] => []);
  const surveying = survey(setup);
  for (let round = 0, isSurveyed = false; round < PLAYERS || !isSurveyed; round++) {
    for (let i = 0; i < 15 && !isSurveyed; i++) {
      const { done = false, value } = surveying.next();
      if (!(isSurveyed = done)) yield void findings.blocks.push(value);
    }
    for (const [i, deviation] of round < PLAYERS ? DEVIATIONS.entries() : []) {
      scores[i]!.push(simulate(setup, round, deviation).players[0]!.score);
      yield void (findings.medians[deviation] = median(scores[i]!));
    }
  }
}

addEventListener("message", ({ data }: MessageEvent<Setup>) => {
  const findings: Findings = { blocks: [], medians: {} };
  const steps = measure(data, findings);
  function slice(): void {
    const until = performance.now() + SLICE_MS;
    let isDone = false;
    while (!isDone && performance.now() < until) isDone = steps.next().done ?? false;
    postMessage(findings);
    if (!isDone) timer = setTimeout(slice);
  }
  clearTimeout(timer);
  timer = setTimeout(slice);
});
