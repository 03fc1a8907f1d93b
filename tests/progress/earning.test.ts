import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRESENTATIONS } from "../../src/games/presentations";
import { findLevel, LEVELS } from "../../src/games/levels";
import { stack } from "../../src/games/stack/rules";
import { applySettings } from "../../src/features/lab/run-changes";
import { simulate } from "../../src/games/stack/lab/simulated-players";
import { simulateClimb } from "../../src/games/climb/lab/simulated-players";
import { buy, CHARACTERS, fishOf, starsIn } from "../../src/progress/characters";
import { credit, earningsOf } from "../../src/progress/earnings";
import { merge } from "../../src/progress/merge";
import { nearestTarget } from "../../src/progress/nearest";
import { missionsOf } from "../../src/progress/missions";
import { totalsOf } from "../../src/progress/records";
import { createSave } from "../../src/progress/save";
import { exportSave, importSave } from "../../src/progress/transfer";
import { starsOf } from "../../src/simulation/level";
import { createSetup } from "../../src/simulation/setup";
import { setUp } from "../activity/play";
import { addFish, open, storageWith } from "./storage";

const first = { kind: "level", rules: stack, id: "stack-1", level: findLevel("stack-1").level };

test("a built-in level wins stars and adds to the totals, but sets no record", () => {
  const { store, start, playOn, card } = setUp();
  start(first);
  playOn([99]);
  expect([store.save.stars, store.save.records, totalsOf(store.save, "stack").blocks]).toEqual([
    { "stack-1": 5 },
    {},
    14,
  ]);
  expect(card()).toMatchObject({
    title: "Finished!",
    goals: [{ isWon: true }, { count: "0/3", isWon: false }, { isWon: true }],
  });
  start();
  playOn([2]);
  expect([store.save.stars, card().title]).toEqual([{ "stack-1": 5 }, "2 of 14"]);
});

test.for([
  ["a copy of it", { id: null }, null],
  ["a head start", { from: 3 }, null],
  ["a tuning", {}, { ruleset: 2, changes: { gravity: 45 }, from: null, speed: 1, isUnfair: false }],
])("%s wins nothing", ([, changes, lab]) => {
  const { flow, store, start, playOn } = setUp();
  applySettings(flow, lab);
  start({ ...first, ...changes });
  playOn([99]);
  expect([flow.run.outcome, store.save.stars, store.save.totals]).toEqual(["finished", {}, {}]);
});

test("a mission counts only what comes after it began, pays once, and is followed by the next", () => {
  const storage = storageWith(JSON.stringify({ version: 1, totals: { stack: { blocks: 500 } } }));
  const { store, progress, play, card } = setUp({ storage });
  const done = [];
  progress.events.on("earned", ({ missions }) => done.push(...missions));
  play(4);
  expect(missionsOf(store.save, PRESENTATIONS)[0]).toMatchObject({ task: "Land on 20 blocks", progress: 4 });
  expect(card().target).toMatchObject({ task: "Five perfects in a row", progress: 4 });
  play(19);
  expect([done, fishOf(store.save), missionsOf(store.save, PRESENTATIONS)[0]]).toMatchObject([
    ["Land on 20 blocks"],
    10,
    { task: "Land 14 perfects", progress: 0 },
  ]);
});

async function exchange(a, b) {
  const files = [exportSave(a), exportSave(b)];
  await importSave(files[1], a);
  await importSave(files[0], b);
}
const fishIn = (...stores) => stores.map(({ save }) => fishOf(save));

test("two devices that import each other's save both have what each was paid, however often they do it", async () => {
  const [a, b] = [setUp(), setUp()];
  for (const score of [20, 20, 1, 1]) a.play(score);
  b.start(first);
  b.playOn([99]);
  b.start({ kind: "endless", rules: stack, players: 1, seed: "one" });
  b.playOn([6]);
  b.play(20);
  expect(fishIn(a.store, b.store)).toEqual([30, 24]);
  for (let i = 0; i < 2; i++) await exchange(a.store, b.store);
  expect(fishIn(a.store, b.store)).toEqual([54, 54]);
});

test("progress in one mission on two devices adds up, is shown up to its target, and is paid once", async () => {
  const [a, b] = [setUp(), setUp()];
  a.play(12);
  b.play(11);
  await exchange(a.store, b.store);
  expect(missionsOf(a.store.save, PRESENTATIONS)[0]).toMatchObject({ progress: 20, target: 20 });
  a.play(1);
  await exchange(a.store, b.store);
  expect(fishIn(a.store, b.store)).toEqual([10, 10]);
});

test("the totals of an imported save of version 1 bring no mission nearer", async () => {
  const { store, play } = setUp();
  play(20);
  play(6);
  const before = missionsOf(store.save, PRESENTATIONS);
  await importSave(new File([readFileSync("tests/pinned/released-1/icejump-save.json")], "old.json"), store);
  expect(before[0]).toMatchObject({ task: "Land 14 perfects", progress: 5 });
  expect(missionsOf(store.save, PRESENTATIONS)).toEqual(before);
});

test.for([[[]], [[21]], [[5, 20, 30]]])("a run that is paused at %j pays the same, and says so once", ([pauses]) => {
  const { flow, store, progress, clock, start, playOn, player, tap } = setUp();
  const told = [];
  progress.events.on("earned", (earned) => told.push(earned));
  start();
  for (const score of pauses) {
    playOn([40], () => player().score === score);
    flow.pause(clock.now);
    tap();
  }
  playOn([40]);
  start();
  expect([fishOf(store.save), missionsOf(store.save, PRESENTATIONS).map(({ progress }) => progress)]).toEqual([
    10,
    [0, 0, 1],
  ]);
  expect(told).toMatchObject([{ missions: ["Land on 20 blocks"], affordable: ["puffin"] }]);
  expect(told[0].prizes).toHaveLength(6);
});

test("a tab cannot spend the fish that another has spent, and hears of the purchase", () => {
  const { store, storage } = open();
  addFish(store, 35);
  const other = open(storage).store;
  const heard = [];
  other.events.on("change", () => heard.push(fishOf(other.save)));
  expect([buy(store, "seal"), buy(other, "puffin"), buy(other, "seal")]).toEqual([true, false, true]);
  expect([heard, other.save.characters]).toEqual([[5], ["seal"]]);
});

test("devices that spent the same fish keep what they bought, and no later fish pays the debt", async () => {
  const [a, b] = [open().store, open().store];
  addFish(a, 30);
  await exchange(a, b);
  buy(a, "seal");
  buy(b, "puffin");
  addFish(a, 4);
  await exchange(a, b);
  expect([fishIn(a, b), b.save.characters]).toEqual([
    [4, 4],
    ["puffin", "seal"],
  ]);
  addFish(b, 53);
  buy(b, "hare");
  await exchange(a, b);
  expect(fishIn(a, b)).toEqual([7, 7]);
});

test("purchases on two devices are both paid for if the fish are enough", async () => {
  const [a, b] = [open().store, open().store];
  addFish(a, 100);
  await exchange(a, b);
  buy(a, "seal");
  buy(b, "puffin");
  await exchange(a, b);
  expect(fishIn(a, b)).toEqual([60, 60]);
});

test("a game with no missions, goals or levels has the shared missions, and no other game's stars", () => {
  const rewards = { ...PRESENTATIONS, stack: { goals: [], missions: [] } };
  const save = createSave({ stars: { "stacker-1": 7, "stack-up-1": 7 } });
  expect(missionsOf(save, rewards).map(({ series }) => series)).toEqual(["climb", "all"]);
  expect([nearestTarget(save, rewards, "stack").target, starsIn(save, "stack")]).toEqual([10, 0]);
});

test("a middling player can buy the first character within five minutes, and all in about ten hours", async ({
  annotate,
}) => {
  // They take turns at Stack, Climb and the levels, go for no fish, and spend 4 s between runs.
  const playOf = (mode, parts, i) =>
    mode === "stack"
      ? simulate(createSetup(2, parts), i, 80)
      : simulateClimb(createSetup(2, { seed: `${i}`, ...parts }), i, 0.6);
  const runs = LEVELS.flatMap(({ id, mode, level }, i) => [
    { mode: "stack", run: playOf("stack", {}, i) },
    { mode, id, run: playOf(mode, { level }, i) },
    ...(i % 2 ? [] : [{ mode: "climb", run: playOf("climb", {}, i) }]),
  ]);
  const prices = Object.values(CHARACTERS).map(({ price }) => price);
  const [cheapest, all] = [prices[1], prices.reduce((a, b) => a + b)];
  let [save, minutes, firstAt] = [createSave(), 0, Infinity];
  for (let i = 0; fishOf(save) < all; i++) {
    const { mode, id, run } = runs[i % runs.length];
    const stars = id ? { [id]: starsOf(run) } : {};
    const play = { mode, counts: { ...run.players[0].tally, runs: 1 }, stars, finishedSeries: [] };
    save = credit(merge(save, createSave({ stars })), "one", earningsOf(save, PRESENTATIONS, play));
    minutes += (run.tick / 120 + 4) / 60;
    if (fishOf(save) >= cheapest) firstAt = Math.min(firstAt, minutes);
  }
  await annotate(`the first after ${firstAt.toFixed(1)} minutes, and all after ${(minutes / 60).toFixed(1)} hours`);
  expect(firstAt).toBeLessThan(5);
  expect(Math.abs(minutes / 60 - 10)).toBeLessThan(1.5);
});
