import { CATALOG } from "../../games/catalog";
import { createBench, cureAll, findCure, forCureTime } from "../../simulation/cure";
import { withFittingCount } from "../../simulation/feat-count";
import type { Bench } from "../../simulation/trial";
import type { Answer, Question } from "./checker";

const FINISHERS = { feat: withFittingCount, fight: cureAll };

const answer = (message: Answer): void => postMessage(message);

addEventListener("message", ({ data: { mode, level: given, unfinished } }: MessageEvent<Question>) => {
  const newBench = (): Bench => createBench(CATALOG[mode], forCureTime(Date.now));
  const bench = newBench();
  const level = unfinished ? FINISHERS[unfinished](bench, given) : given;
  if (unfinished) answer({ finished: level });
  // The bench remembers a verdict that it has just worked out, but gives no new one once its time is up.
  const verdict = bench.check(level) ?? bench.format.check(level);
  answer({ verdict });
  if (verdict.faults.length > 0) answer({ cure: findCure(newBench(), level, verdict) });
});
