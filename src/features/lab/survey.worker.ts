import type { GameId } from "../../games/list";
import { median } from "../../games/simulated-players";
import type { Survey, SurveyPoint } from "../../simulation/lab";
import type { Setup } from "../../simulation/setup";
import { loadGameLab } from "./game-labs";

// Measures off the main thread, so that dragging a slider costs the game no frames. A new request ends the last one.

export interface SurveyRequest {
  /** The request's id, which is sent back with the results. */
  key: string;
  game: GameId;
  setup: Setup;
}

/** What has been measured so far. */
export interface Findings {
  key: string;
  points: SurveyPoint[];
  /** The median score of simulated players, by their timing error in milliseconds. */
  medians: Record<number, number>;
}

const SLICE_MS = 40;
const DEVIATIONS = [120, 80, 50, 30];
const PLAYERS = 41;
const POINTS_PER_ROUND = 15;
let latestRequest = 0;

/** It takes turns between the survey and the simulated players, so that both show rough results at once. */
function* measure({ measure: survey, scoreOf }: Survey, setup: Setup, findings: Findings): Generator<void> {
  const scores = DEVIATIONS.map((): number[] => []);
  const points = survey(setup);
  let next = points.next();
  for (let round = 0; round < PLAYERS || !next.done; round++) {
    for (let i = 0; i < POINTS_PER_ROUND && !next.done; i++) {
      findings.points.push(next.value);
      next = points.next();
      yield;
    }
    if (!scoreOf || round >= PLAYERS) continue;
    for (const [i, deviation] of DEVIATIONS.entries()) {
      scores[i]!.push(scoreOf(setup, round, deviation));
      findings.medians[deviation] = median(scores[i]!);
      yield;
    }
  }
}

addEventListener("message", async ({ data: { key, game, setup } }: MessageEvent<SurveyRequest>) => {
  const request = ++latestRequest;
  const findings: Findings = { key, points: [], medians: {} };
  const steps = measure((await loadGameLab(game)).survey!, setup, findings);
  function slice(): void {
    if (request !== latestRequest) return;
    const until = performance.now() + SLICE_MS;
    let isDone = false;
    while (!isDone && performance.now() < until) isDone = steps.next().done ?? false;
    postMessage(findings);
    if (!isDone) setTimeout(slice);
  }
  setTimeout(slice);
});
