import { afterEach, expect, test, vi } from "vitest";
import { PRESENTATIONS } from "../../src/games/presentations";
import CLIMB_MODELS from "../../assets/themes/glacier/climb";
import { climbGame } from "../../src/games/climb/definition";
import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { applySettings, hold, stepBy } from "../../src/features/lab/run-changes";
import { streakOf } from "../../src/progress/dailies";
import { goalsOf, goalsReached } from "../../src/progress/goals";
import { recordsByRuleset, totalsOf } from "../../src/progress/records";
import { courseOf, tableOf } from "../../src/progress/shared-runs";
import { isOwnRun, loadRecording, saveFriendRun, saveSentRun } from "../../src/progress/stored-runs";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { formatDay } from "../../src/words/dates";
import { lostAt, setUp } from "../activity/play";
import { STACK_LEVEL } from "../games/levels";
import { addRun, CURRENT, open, stackRecords, storageWith } from "./storage";

afterEach(() => vi.useRealTimers());
const setDate = (date) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(date) });
const daily = { kind: "daily", rules: stack, players: 1, bestOn: () => null };
const receive = (store, run) => saveFriendRun(store, run, writeRecording(run), verify(run).end);
const send = (store, run) => saveSentRun(store, run, verify(run).end);
const LAB = { ruleset: CURRENT, changes: { gravity: 45 }, from: null, speed: 1, isUnfair: true };

test("the ten best runs are kept with their dates and recordings, and the totals count all of them", () => {
  const { store, play } = setUp();
  for (const score of [1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4]) play(score);
  const { runs } = stackRecords(store);
  expect(runs.map(({ score }) => score)).toEqual([4, 4, 4, 3, 3, 3, 2, 2, 2, 1]);
  expect(totalsOf(store.save, "stack")).toMatchObject({ runs: 12, blocks: 30, perfects: 30 });
  for (const { score, recording, date } of runs) {
    expect(verify(readRecording(store.recordings.get(recording))).recording.score).toBe(score);
    expect(Math.abs(date - Date.now())).toBeLessThan(3_600_000);
  }
});

test("a run is kept from its first pause on, and nothing in it is counted twice", () => {
  const { flow, store, clock, start, playOn, player, tap } = setUp();
  const kept = () => [stackRecords(store).runs, totalsOf(store.save, "stack")];
  start();
  playOn([4], () => player().score === 2);
  flow.pause(clock.now);
  expect(kept()).toMatchObject([[{ score: 2 }], { blocks: 2, runs: 1 }]);
  tap();
  playOn([4]);
  start();
  expect(kept()).toMatchObject([[{ score: 4 }], { blocks: 4, runs: 1 }]);
});

test("a record is stored in mid-run as a run, so that a browser that dies loses no more than a moment", () => {
  const storage = storageWith();
  const { start, playOn, player } = setUp({ storage });
  start();
  playOn([9], () => player().score === 3 && player().block);
  expect(stackRecords(open(storage).store)).toMatchObject({ best: 3, runs: [{ score: 3 }] });
});

test("a goal unlocks its prize once, and each goal has a prize of its own", () => {
  const { store, progress, play } = setUp();
  const unlocked = [];
  progress.events.on("earned", ({ prizes }) => unlocked.push(...prizes.map(({ prize }) => prize)));
  play(4);
  expect(unlocked).toEqual([]);
  play(10);
  play(10);
  expect(unlocked).toEqual(["bobble", "shades"]);
  expect(goalsReached(store.save, PRESENTATIONS)).toHaveLength(2);
  const goals = goalsOf(store.save, PRESENTATIONS);
  expect(new Set(goals.map(({ prize }) => prize)).size).toBe(goals.length);
});

test.for([stack, climb])("starting $name again 25 times, with a key down, is no run", (rules) => {
  const { store, controls, start, wait } = setUp({ rules });
  controls.steer(0, 0, 7, false);
  for (let i = 0; i < 26; i++) {
    start();
    wait(i % 2 ? 100 : 900);
  }
  expect([store.save.totals, store.save.records]).toEqual([{}, {}]);
});

test.for([
  ["A head start", false, { from: 0 }, () => {}],
  [
    "The bot",
    false,
    { autoplay: true, rules: { ...stack, bot: (run) => (run.players[0].score < 3 ? stack.bot(run, 0) : 0) } },
    () => {},
  ],
  ["A head start", false, {}, ({ race }) => race(lostAt(2, "one", { from: 2 }))],
  ["A lab run", false, {}, ({ flow }) => applySettings(flow, LAB)],
  ["A custom run", true, {}, ({ flow }) => applySettings(flow, { ...LAB, isUnfair: false })],
  ["A custom run", true, {}, ({ race }) => race(lostAt(1, "one", { changes: { gravity: 45 } }))],
  ["A custom run", true, {}, ({ race }) => race(lostAt(1, "", { level: STACK_LEVEL }))],
])("“%s sets no record” is what the card says and what happens", ([words, isShareable, home, prepare]) => {
  const table = setUp(home);
  prepare(table);
  table.play(3);
  // A level's card shows its goals instead.
  expect(table.card().recordLine).toBe(table.flow.attempt.timeline.setup.level ? "" : `${words} sets no record`);
  expect([table.store.save.records, table.store.save.totals, table.progress.best]).toEqual([{}, {}, 0]);
  expect(table.badge() ?? "The bot: no records").toMatch(/: no records$/);
  expect(table.flow.attempt.eligibility.isShareable).toBe(isShareable);
});

test("when the lab changes a run, the part before counts as a run, and the badge and the card say so", () => {
  const { flow, store, progress, start, play, playOn, player, badge, card } = setUp();
  play(4);
  start();
  playOn([20], () => player().score === 10);
  applySettings(flow, LAB);
  playOn([13]);
  expect([badge(), card().recordLine, progress.best]).toEqual([
    "Lab run: counted up to 10",
    "Counted up to 10, before the lab",
    10,
  ]);
  expect(stackRecords(store).runs.map((run) => verify(loadRecording(store, run)).recording.score)).toEqual([10, 4]);
});

test("the lab's mark stays on a run that it has changed, and leaves the splash and the next run with its settings", () => {
  const { flow, clock, start, wait, badge } = setUp();
  const badges = [LAB, null].map((lab) => (applySettings(flow, lab), badge()));
  start();
  applySettings(flow, null);
  badges.push(badge());
  hold(flow, true);
  applySettings(flow, null);
  badges.push(badge());
  wait(100);
  flow.start(clock.now);
  expect([...badges, badge()]).toEqual(["Lab run: no records", null, null, "Lab run: no records", null]);
});

test("a change in the lab leaves a run on its results as it was, replay and all", () => {
  const { flow, play, card } = setUp();
  play(2);
  applySettings(flow, LAB);
  expect([card().title, flow.attempt.recording().score]).toEqual(["New record!", 2]);
});

test("the lab steps back tick by tick past a jump, and keeps the replay while the tuning is the same", () => {
  const { flow, clock, start, wait, until, player, tap } = setUp();
  start();
  until(() => player().block?.age > 8);
  tap(clock.now - 5);
  wait(30);
  const ticks = Array.from({ length: 8 }, () => (stepBy(flow, -1), flow.run.tick));
  expect(ticks.map((tick) => ticks[0] - tick)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect([player().state, flow.attempt.recording() !== null]).toEqual(["idle", true]);
});

test("the lab's slow motion lasts from run to run, and a replay's speed does not", () => {
  const { flow, start } = setUp();
  applySettings(flow, { ...LAB, speed: 0.5 });
  flow.playback.setSpeed(4);
  start();
  expect(flow.playback.clock.speed).toBe(0.5);
});

test("any fair run on today's course is a daily run, and one on yesterday's is not", () => {
  setDate("2027-01-02T12:00Z");
  const { flow, store, start, race, playOn, badge } = setUp();
  const best = () => Object.entries(stackRecords(store).dailies).map(([day, { score }]) => [day, score]);
  start(daily);
  playOn([2]);
  start({ kind: "race", rules: stack, ghosts: [{ recording: flow.attempt.recording(), isOwn: true }] });
  playOn([3]);
  expect(best()).toEqual([["2027-01-02", 3]]);
  race(lostAt(1, "daily-2027-01-02"));
  expect(badge()).toMatch(/^Daily challenge.*2027/);
  playOn([4]);
  race(lostAt(1, "daily-2027-01-01"));
  playOn([9]);
  expect([best(), badge()]).toEqual([[["2027-01-02", 4]], expect.stringMatching(/^Not today’s daily/)]);
});

test("a daily that is played again after midnight is the new day's, and says which", () => {
  setDate("2027-01-02T23:59Z");
  const { flow, store, start, playOn, play, card } = setUp();
  start(daily);
  setDate("2027-01-03T00:01Z");
  playOn([2]);
  play(1);
  expect([flow.attempt.timeline.setup.seed, card().title]).toEqual([
    "daily-2027-01-03",
    `Daily, ${formatDay("2027-01-03")}`,
  ]);
  expect(stackRecords(store).dailies).toMatchObject({ "2027-01-02": { score: 2 }, "2027-01-03": { score: 1 } });
});

test("a newcomer who loses to a friend is told so by name, and joins her table", () => {
  const { flow, store, race, playOn, play, card } = setUp({ lessons: 3 });
  const ann = lostAt(8, "hers", { name: "Ann" });
  receive(store, ann);
  race(ann);
  playOn([3]);
  expect(card()).toMatchObject({ title: "Ann wins by 5", recordLine: "Your first record", highlighted: false });
  expect(flow.attempt.opponents).toMatchObject([{ name: "Ann" }]);
  play(2);
  expect(tableOf(store.save, courseOf(ann))).toMatchObject([
    { name: "Ann", score: 8 },
    { isOwn: true, score: 3 },
  ]);
});

test("two nameless friends with one score have a row each, beside the player's earlier run; a link opened twice has one", () => {
  const { store, play } = setUp();
  play(3);
  const runs = [0, 1, 1].map((lessons) => lostAt(2, "one", { lessons }));
  for (const run of runs) receive(store, run);
  expect(tableOf(store.save, courseOf(runs[0])).map(({ score, isOwn }) => [score, isOwn])).toEqual([
    [3, true],
    [2, false],
    [2, false],
  ]);
});

test("a race runs under its ghost's ruleset, whose records stay apart from the current one's, and prizes stay", () => {
  const { flow, store, progress, race, playOn, play, clock, wait, card } = setUp();
  race(lostAt(2, "old", { ruleset: 1 }));
  playOn([10]);
  expect([flow.run.tuning, card().recordLine]).toEqual([stack.rulesets[0].tuning, "Your first record (ruleset 1)"]);
  wait(600);
  flow.leave(clock.now);
  expect(progress.best).toBe(0);
  play(4);
  expect(flow.run.tuning).toEqual(stack.rulesets[1].tuning);
  expect(recordsByRuleset(store.save, "stack").map(([id, { best }]) => [id, best])).toEqual([
    [2, 4],
    [1, 10],
  ]);
  expect(goalsReached(store.save, PRESENTATIONS).map(({ prize }) => prize)).toContain("bobble");
});

test("Climb's star is of one record: the greatest height, in metres", () => {
  const star = climbGame(CLIMB_MODELS).starFor({ best: 224, peaks: { height: 63 } });
  expect(star).toEqual({ height: 63, label: "63 m" });
});

test("a score is no record if another tab has gone higher meanwhile", () => {
  const storage = storageWith();
  const { progress, start, playOn } = setUp({ storage });
  start();
  addRun(open(storage).store, 50);
  playOn([2]);
  expect([progress.isRecord, progress.best]).toEqual([false, 50]);
});

test("the player's score stays in a friend's table however much else they share, and their own link is no friend's", () => {
  const { flow, store, race, playOn } = setUp();
  const ann = lostAt(2, "hers", { name: "Ann" });
  receive(store, ann);
  race(ann);
  playOn([1]);
  for (let i = 0; i < 35; i++) send(store, lostAt(0, `seed ${i}`));
  const own = flow.attempt.recording();
  receive(store, own);
  expect(tableOf(store.save, courseOf(ann)).map(({ isOwn }) => isOwn)).toEqual([false, true]);
});

test("a daily that ends on 0 counts as played, but is not among the best runs", () => {
  setDate("2027-01-02T12:00Z");
  const { store, start, playOn } = setUp();
  start(daily);
  playOn([0]);
  expect(stackRecords(store)).toMatchObject({ runs: [], dailies: { "2027-01-02": { score: 0 } } });
  expect(streakOf(store.save, "stack", "2027-01-03")).toBe(1);
});

test("a record in mid-run touches only the main part, and is that day's daily even if the browser then dies", () => {
  setDate("2027-01-02T12:00Z");
  const storage = storageWith();
  const { store, start, playOn, player } = setUp({ storage });
  addRun(store, 1, { day: "2026-01-01" });
  start(daily);
  const spies = [vi.spyOn(storage, "getItem"), vi.spyOn(storage, "setItem")];
  playOn([9], () => player().score === 3 && player().block);
  expect(new Set(spies.flatMap(({ mock }) => mock.calls.map(([key]) => key)))).toEqual(new Set(["icejump.save"]));
  const { save } = setUp({ storage }).store;
  expect([save.records[CURRENT].stack.dailies["2027-01-02"].score, streakOf(save, "stack", "2027-01-02")]).toEqual([
    3, 1,
  ]);
});

test("of runs with one score, the one with more perfects comes first, whoever played it and whenever", () => {
  const { store, play } = setUp();
  const ann = lostAt(3, "one", { name: "Ann" });
  saveFriendRun(store, { ...ann, ticks: ann.ticks + 1 }, "her text", { players: [{ tally: { perfects: 1 } }] });
  addRun(store, 3, { date: 1 });
  play(3);
  expect(tableOf(store.save, courseOf(ann)).map(({ isOwn, perfects }) => [isOwn, perfects])).toEqual([
    [true, 3],
    [false, 1],
  ]);
  expect(stackRecords(store).runs.map(({ perfects }) => perfects)).toEqual([3, undefined]);
});

test("a run is the player's own if they stored it or sent it, under any name, and a namesake's is not", () => {
  const { flow, store, play } = setUp();
  store.changeSettings({ name: "Ann" });
  play(2);
  const sent = [lostAt(1, "two"), lostAt(3, "two"), lostAt(1, "", { level: STACK_LEVEL })];
  for (const run of sent) send(store, run);
  const isOwn = (run, name) => isOwnRun(store, readRecording(writeRecording({ ...run, name })));
  expect([flow.attempt.recording(), ...sent].map((run) => isOwn(run, "Annie"))).toEqual([true, true, true, true]);
  const others = [lostAt(3, "one"), lostAt(2, "two"), { ...sent[0], setup: { ...sent[0].setup, seed: "three" } }];
  expect(others.map((run) => isOwn(run, "Ann"))).toEqual([false, false, false]);
});
