import { expect, test } from "vitest";
import { flightTicks } from "../../../src/games/stack/rules/arc";
import { introductions } from "../../../src/games/stack/rules/ruleset-2/situations";
import { stack } from "../../../src/games/stack/rules";
import { JUMP, NO_INPUT } from "../../../src/simulation/input";
import { randomFor } from "../../../src/simulation/random";
import { TICK } from "../../../src/simulation/time";
import { NO_REWARDS, playStack } from "./play";

const { tuning: TUNING } = stack.rulesets[1];
const INTRODUCED_AT = Object.fromEntries(introductions(TUNING));
const startAt = (from, tuning, seed = "test") => playStack({ ruleset: 2, from, tuning, seed });

/** Ways to play the oncoming thing. Each gives the age at which to tap, as it appears. */
const WAYS = {
  heeding: ({ block }) => block.centreTap,
  /** Takes whatever comes for a plain block that will be met in the middle of the field, with the jump they know. */
  usual: ({ block }, { pace }) =>
    block.age + Math.round(Math.abs(block.x / block.velocity.x) / TICK - flightTicks(TUNING, pace)),
  /** Waits for each block to be landed before looking for the next, which takes a reaction time. */
  oneAtATime: ({ block }) => Math.max(block.centreTap, block.age + 30),
  /** Waits to see the block. */
  bySight: ({ block }) =>
    Math.round((Math.abs(block.x) - 1.35 - block.width / 2) / Math.abs(block.velocity.x) / TICK) + 30,
};

/** The share of players with a timing error of up to 40 ms who get through a situation's introduction. */
function passRate(name, blocks, way) {
  const from = INTRODUCED_AT[name];
  let passed = 0;
  for (let seed = 0; seed < 100; seed++) {
    const { run, player, step, until } = startAt(from, { ...NO_REWARDS, secondChances: 0 }, `${seed}`);
    const usual = run.course.blockAt(from - 1);
    const random = randomFor(seed, 0);
    while (player.score < from + blocks && player.state !== "out") {
      until(() => player.block);
      const { block } = player;
      const age = way(player, usual) + Math.round(10 * random() - 5);
      while (player.block === block) step(block.age >= age ? JUMP : NO_INPUT);
    }
    if (player.state !== "out") passed++;
  }
  return passed / 100;
}

test.for([
  ["seal", 1, "usual"],
  ["hesitant", 1, "usual"],
  ["slippery", 2, "usual"],
  ["speeder", 1, "usual"],
  ["springy", 2, "usual"],
  ["snowball", 1, "usual"],
  ["tailwind", 1, "usual"],
  ["headwind", 1, "usual"],
  ["fog", 1, "bySight"],
  ["slideInto", 2, "usual"],
  ["decoy", 1, "usual"],
  ["underAndOver", 1, "usual"],
  ["volley", 3, "oneAtATime"],
  ["crossfire", 4, "oneAtATime"],
  ["lowGravity", 2, "usual"],
  ["stampede", 1, "usual"],
  ["pincer", 1, "usual"],
  ["barrage", 6, "oneAtATime"],
])(
  "%s is passed by those who heed it, and mostly failed by those who do not",
  async ([name, blocks, way], { annotate }) => {
    const [heeding, ignoring] = [WAYS.heeding, WAYS[way]].map((each) => passRate(name, blocks, each));
    await annotate(`${name}: ${heeding} against ${ignoring}`);
    expect(heeding).toBeGreaterThan(0.95);
    expect(ignoring).toBeLessThan(0.5);
  },
);

test("the usual tap is good enough for a plain block", () => {
  expect(passRate("narrow", 1, WAYS.usual)).toBe(1);
});

test("the first hit on something new is forgiven, and the second is not", () => {
  const { player, until, count } = startAt(INTRODUCED_AT.seal, NO_REWARDS);
  until(() => player.state === "out");
  expect([count("saved"), count("hit"), player.tally.saves]).toEqual([1, 1, 0]);
});

test("a slippery block carries the penguin along, and the next landing brings it back", () => {
  const { player, meet, until } = startAt(INTRODUCED_AT.slippery, NO_REWARDS);
  const { side } = player.plan;
  meet();
  until(() => player.block);
  expect(player.body.x).toBeCloseTo(-side * TUNING.slideDistance);
  meet();
  until(() => player.block);
  expect(player.body.x).toBeCloseTo(0);
});

test("crooked landings lean the tower and narrow the next block, and perfects straighten it", () => {
  const { player, meet, until } = startAt(11, { ...NO_REWARDS, goldenFrom: 200, narrowFrom: 200 });
  const after = (late) => {
    meet(late);
    until(() => player.block);
    return [Math.abs(player.lean), player.block.width / player.plan.width];
  };
  const [first, second, third] = [15, -15, 0].map(after);
  expect(first[0]).toBeGreaterThan(0.1);
  expect([second[0] > first[0], second[1] < first[1], third[0] < second[0]]).toEqual([true, true, true]);
  expect(after(0)).toEqual([0, 1]);
});

test("a fish is taken only from its own side, and three in a row make a shield", () => {
  const { player, meet } = startAt(10, { fishChance: 1, goldenFrom: 200, narrowFrom: 200, leanGain: 0 });
  const row = [1, 0, -1, 1, 1, 1].map((towards) => (meet(13 * towards * player.plan.fish), player.fish));
  expect([row, player.shields, player.tally.fish]).toEqual([[1, 0, 0, 1, 2, 0], 1, 4]);
});
