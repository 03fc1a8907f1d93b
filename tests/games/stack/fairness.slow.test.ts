import { expect, test } from "vitest";
import { stack } from "../../../src/games/stack/rules";
import { isFair, measureSituation, measureWindow } from "../../../src/games/stack/rules/fairness";
import { survey } from "../../../src/games/stack/lab/survey";
import { JUMP, NO_INPUT } from "../../../src/simulation/input";
import { randomFor } from "../../../src/simulation/random";
import { createSetup } from "../../../src/simulation/setup";
import { evenly, fc } from "../../seeded";
import { NO_REWARDS, playStack } from "./play";

test.for([1, 2])(
  "to block 2,000 of ruleset %i, the fastest and slowest of every situation is fair at a full lean to either side",
  async (ruleset, { annotate }) => {
    const windows = [...survey(createSetup(ruleset), 2000)];
    const narrowest = Math.min(...windows.map(({ length }) => length));
    await annotate(`first ${windows[0].length.toFixed()} ms, narrowest ${narrowest.toFixed()} ms`);
    expect(windows.filter(({ verdict }) => verdict !== "fair").slice(0, 5)).toEqual([]);
    expect(windows[0].length).toBeGreaterThanOrEqual(350);
    expect(narrowest).toBeGreaterThanOrEqual(120);
  },
);

test("and at any lean between", () => {
  const { tuning, course } = stack.start(createSetup(2));
  const indices = fc.oneof(fc.integer({ min: 11, max: 260 }), fc.integer({ min: 11, max: 2000 }));
  fc.assert(
    fc.property(indices, fc.nat(), evenly(-1, 1), (index, pick, lean) => {
      const situations = course.extremesAt(index);
      const windows = measureSituation(situations[pick % situations.length], tuning, lean);
      expect(windows.filter((window) => !isFair(window, index))).toEqual([]);
    }),
    { numRuns: 1500 },
  );
});

test.for([1, 2])("in real runs of ruleset %i, each block is fair after any way of landing the last", (ruleset) => {
  const unfair = [];
  for (let seed = 0; seed < 30; seed++) {
    const { run, player, step, until } = playStack({ ruleset, seed: `seed ${seed}`, tuning: NO_REWARDS });
    const random = randomFor(seed, 0);
    while (player.score < 400 && unfair.length === 0) {
      until(() => player.block);
      const { block, score } = player;
      const window = measureWindow(run);
      if (!isFair(window, score)) unfair.push({ seed, score, window, plan: player.plan });
      const age = [window?.first, block.centreTap, window?.last][Math.floor(3 * random())];
      while (player.block === block) step(block.age === age ? JUMP : NO_INPUT);
      expect(player.state).not.toBe("out");
    }
  }
  expect(unfair).toEqual([]);
});

test("the measure tells unfair and impossible blocks from fair ones", () => {
  const measure = (changes) => {
    const { course, tuning } = stack.start(createSetup(2, { changes }));
    return measureSituation([course.blockAt(100)], tuning, 0)[0];
  };
  expect(isFair(measure({}), 100)).toBe(true);
  expect(isFair(measure({ finalSpeed: 12 }), 100)).toBe(false);
  expect(measure({ jumpSpeed: 6 })).toBeNull();
});
