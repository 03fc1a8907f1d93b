import { afterEach, expect, test, vi } from "vitest";
import { record } from "../../scripts/record";
import { ghostOf } from "../../src/activity/opponent";
import { dayOfSeed, localDay } from "../../src/activity/today";
import { applySettings } from "../../src/features/lab/run-changes";
import { findBuiltIn } from "../../src/games/built-in";
import { climb } from "../../src/games/climb/rules";
import { findLevel } from "../../src/games/levels";
import { verify } from "../../src/games/recordings";
import { stack } from "../../src/games/stack/rules";
import { dailySeed } from "../../src/simulation/daily";
import { steerTo } from "../../src/simulation/input";
import { differenceBetween, resultOf } from "../../src/simulation/ranking";
import { lostAt, setUp } from "./play";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const FINISHED = { score: 10, distance: 10, isFinished: true, stars: 1, fish: 0, perfects: 0, ticks: 900 };
const FELL = { ...FINISHED, distance: 8, isFinished: false, stars: 0 };

test.for([
  ["finish", FINISHED, { ...FELL, score: 193, fish: 5, perfects: 8 }],
  ["stars", { ...FINISHED, stars: 3 }, { ...FINISHED, fish: 2, perfects: 9 }],
  ["fish", { ...FINISHED, fish: 1 }, { ...FINISHED, perfects: 9, score: 99 }],
  ["perfects", { ...FINISHED, perfects: 1 }, { ...FINISHED, ticks: 1 }],
  ["time", { ...FINISHED, perfects: null }, { ...FINISHED, perfects: null, ticks: 901, score: 99 }],
  ["distance", FELL, { ...FELL, distance: 7, score: 99, fish: 3 }],
  ["score", { ...FELL, distance: null }, { ...FELL, distance: null, score: 9, perfects: 9 }],
])("%s decides before the measures after it", ([measure, better, worse]) => {
  const difference = differenceBetween(better, worse);
  expect([difference.measure, difference.lead > 0]).toEqual([measure, true]);
  expect(differenceBetween(worse, better)).toEqual({ measure, lead: -difference.lead });
  expect(differenceBetween(better, better)).toBeNull();
});

test("a fall with more points loses a race against a finish, and the results show the level's stars", () => {
  const { level } = findLevel("climb-1");
  const bob = ghostOf(verify(record(climb, "", () => false, { level, name: "Bob" })), false);
  const { flow, start, until, clock, player, card } = setUp({ rules: climb });
  start({ kind: "race", rules: climb, id: null, ghosts: [{ ...bob, result: { ...bob.result, score: 1 } }] });
  until(
    () => flow.screen === "over",
    () => flow.input(clock.now, 0, player().tally.height < 40 ? climb.bot(flow.run, 0) : steerTo(7)),
  );
  expect([bob.result.isFinished, flow.run.outcome, player().score > 1]).toEqual([true, "lost", true]);
  expect(card()).toMatchObject({ title: "Bob wins by finishing", highlighted: false, goals: { length: 3 } });
});

test("more stars win a race that both finish, and a built-in level pays its stars in a race too", () => {
  const { level } = findLevel("stack-1");
  const late = (run) => (run.players[0].block?.age >= run.players[0].block?.centreTap + 12 ? stack.bot(run, 0) : 0);
  const bob = ghostOf(verify(record(stack, "", () => false, { level, name: "Bob", play: late })), false);
  const { flow, store, start, playOn, card, badge } = setUp();
  start({ kind: "race", rules: stack, id: "stack-1", ghosts: [bob] });
  expect(badge()).toBe("Level 1: First Steps");
  playOn([99]);
  expect([bob.result.stars, resultOf(stack, flow.run).stars]).toEqual([1, 2]);
  expect([card().title, store.save.stars]).toEqual(["You beat Bob by 1 star!", { "stack-1": 5 }]);
});

test("a built-in level is known by how it plays, and not by its words", () => {
  const copy = { ...structuredClone(findLevel("stack-7").level), title: "Mine", zone: "space" };
  expect(findBuiltIn("stack", copy).id).toBe("stack-7");
  copy.blocks[0].speed += 0.1;
  expect(findBuiltIn("stack", copy)).toBeUndefined();
});

test("a race under another tuning names no winner, and says so from its start", () => {
  const { flow, race, playOn, card, badge } = setUp();
  applySettings(flow, { ruleset: 2, changes: { perfectRange: 0.5 }, from: null, speed: 1, isUnfair: false });
  race(lostAt(1, "one", { name: "Ann" }));
  expect(badge()).toBe("Other rules: nobody wins");
  playOn([3]);
  expect(card()).toMatchObject({ title: "No winner: other rules", highlighted: false });

  // The friend's own tuning is the same for both.
  applySettings(flow, null);
  race(lostAt(1, "one", { name: "Ann", changes: { perfectRange: 0.5 } }));
  playOn([3]);
  expect(card().title).toBe("You beat Ann by 2!");
});

test("a daily course that does not count for today says so from its start", () => {
  vi.setSystemTime("2027-01-04T12:00");
  const { flow, start, badge } = setUp();
  const seen = [];
  for (const [players, day] of [
    [1, "2027-01-04"],
    [2, "2027-01-04"],
    [1, "2027-01-03"],
  ]) {
    start({ kind: "endless", rules: stack, players, seed: dailySeed(day) });
    seen.push([flow.attempt.eligibility.daily, badge()]);
  }
  expect(seen).toEqual([
    ["2027-01-04", expect.stringMatching(/^Daily challenge, /)],
    [null, "Two players: no daily score"],
    [null, expect.stringMatching(/^Not today’s daily: /)],
  ]);
});

test("the day is the player's own, wherever they live", () => {
  const dayIn = (zone, time) => (vi.stubEnv("TZ", zone), localDay(Date.parse(time)));
  expect(dayIn("America/Los_Angeles", "2027-01-05T18:30-08:00")).toBe("2027-01-05");
  expect(dayIn("Pacific/Kiritimati", "2027-01-05T00:10+14:00")).toBe("2027-01-05");
  expect(["daily-2027-01-05", "daily-2027-02-31", "2027-01-05", "daily-5", ""].map(dayOfSeed)).toEqual([
    "2027-01-05",
    ...Array(4).fill(null),
  ]);
});
