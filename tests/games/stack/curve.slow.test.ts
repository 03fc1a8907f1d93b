import { expect, test } from "vitest";
import { stack } from "../../../src/games/stack/rules";
import { flightTicks } from "../../../src/games/stack/rules/arc";
import { introductions } from "../../../src/games/stack/rules/ruleset-2/situations";
import { median } from "../../../src/games/simulated-players";
import { simulate, STRATEGIES } from "../../../src/games/stack/lab/simulated-players";
import { JUMP, NO_INPUT } from "../../../src/simulation/input";
import { createSetup } from "../../../src/simulation/setup";
import { TICK_MS, ticksIn } from "../../../src/simulation/time";

// Ruleset 2 as people play it, with shields and boosts on.

const SETUP = createSetup(2);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const crowd = (deviation, strategy) => times(401, (i) => simulate(SETUP, i, deviation, strategy));
const medianScore = (runs) => median(runs.map(({ players }) => players[0].score));

test.for([
  [120, 8, 15],
  [80, 30, 60],
  [50, 90, 160],
  [30, 200, 350],
])(
  "players who ignore fish and are off by %i ms reach a median of %i to %i, and 99 in 100 are out in ten minutes",
  async ([deviation, low, high], { annotate }) => {
    const runs = crowd(deviation, STRATEGIES.safe);
    const seconds = runs.map(({ tick }) => tick / 120).sort((a, b) => a - b)[396];
    await annotate(`median ${medianScore(runs)}; 99% are out after ${seconds.toFixed()} s`);
    expect(medianScore(runs)).toBeGreaterThanOrEqual(low);
    expect(medianScore(runs)).toBeLessThanOrEqual(high);
    expect(seconds).toBeLessThanOrEqual(600);
  },
);

test("a player who chooses beats the always safe and the always greedy by a fifth", async ({ annotate }) => {
  const [safe, greedy, choosing] = ["safe", "greedy", "choosing"].map((name) =>
    medianScore(crowd(50, STRATEGIES[name])),
  );
  await annotate(JSON.stringify({ safe, greedy, choosing }));
  expect(choosing).toBeGreaterThanOrEqual(1.2 * Math.max(safe, greedy));
});

test("no fixed rhythm, at any phase, reaches a median above 5", async ({ annotate }) => {
  function scoreOf(seed, period, phase) {
    const run = stack.start({ ...SETUP, seed: `seed ${seed}` });
    while (run.outcome === "playing") stack.step(run, [run.tick % period === phase ? JUMP : NO_INPUT]);
    return run.players[0].score;
  }
  let best = 0;
  for (let period = 2; period <= ticksIn(2500); period += 2)
    for (let phase = 0; phase < period; phase += 8)
      if (scoreOf(0, period, phase) + scoreOf(1, period, phase) + scoreOf(2, period, phase) > 0)
        best = Math.max(best, median(times(15, (seed) => scoreOf(seed, period, phase))));
  await annotate(`the best rhythm's median is ${best}`);
  expect(best).toBeGreaterThan(0);
  expect(best).toBeLessThanOrEqual(5);
});

test("block 200 comes at least 1.5 times as fast as the first, sooner, and chance works both ways", () => {
  const { tuning } = stack.start(SETUP);
  const at = (index) => times(200, (seed) => stack.start({ ...SETUP, seed: `${seed}` }).course.blockAt(index));
  const mean = (plans, key) => plans.reduce((sum, plan) => sum + plan[key], 0) / plans.length;
  const [first, early, late] = [0, 8, 200].map(at);
  expect(mean(late, "speed")).toBeGreaterThanOrEqual(1.5 * mean(first, "speed"));
  expect(mean(late, "wait")).toBeLessThan(0.5 * mean(first, "wait"));
  expect(early.some(({ speed }) => speed < first[0].speed + 0.1)).toBe(true);
  expect(early.some(({ speed }) => speed > 1.1 * first[0].speed)).toBe(true);
  expect(flightTicks(tuning, tuning.finalPace) * TICK_MS).toBeGreaterThanOrEqual(350);
});

/** What was introduced, and the second in which its first block or obstacle appeared. */
function newsOf(seed, late) {
  const run = stack.start({ ...SETUP, seed });
  const player = run.players[0];
  const news = new Map();
  while (player.score < 250 && run.outcome === "playing") {
    const { block, plan, score } = player;
    const [topic] = plan.introduces.flat();
    if (block && topic && !news.has(topic)) news.set(topic, run.tick / 120);
    stack.step(run, [block && block.age >= block.centreTap + late(score) ? JUMP : NO_INPUT]);
  }
  return news;
}

test.for([
  ["every boost", () => 0],
  ["no boost", (score) => (score % 4 === 3 ? 7 : 0)],
])("with %s, nothing new is skipped, and something new comes every 30 s for four minutes", ([, late]) => {
  const all = ["fish", ...introductions(stack.rulesets[1].tuning).map(([name]) => name)];
  for (let seed = 0; seed < 40; seed++) {
    const news = newsOf(`seed ${seed}`, late);
    expect([...news.keys()]).toEqual(all);
    const seconds = [0, ...news.values()];
    expect(Math.max(...seconds.slice(1).map((second, i) => second - seconds[i]))).toBeLessThanOrEqual(30);
    expect(seconds.at(-1)).toBeGreaterThan(210);
  }
});

test("the first ten blocks are plain and bare, and most after them carry a fish", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { course } = stack.start({ ...SETUP, seed: `${seed}` });
    for (const plan of times(10, course.blockAt))
      expect(plan).toMatchObject({ kind: "plain", obstacles: [], fish: 0, gust: 0, beat: 0 });
    expect(times(240, (i) => course.blockAt(10 + i)).filter(({ fish }) => fish !== 0).length).toBeGreaterThan(140);
  }
});
