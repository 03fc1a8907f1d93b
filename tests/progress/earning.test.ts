import { expect, test } from "vitest";
import { PRESENTATIONS } from "../../src/games/presentations";
import { findLevel, LEVELS } from "../../src/games/levels";
import { stack } from "../../src/games/stack/rules";
import { applySettings } from "../../src/features/lab/run-changes";
import { simulate, simulateClimb } from "../../src/features/lab/simulated-players";
import { CHARACTERS, fishOf } from "../../src/progress/characters";
import { merge, sum } from "../../src/progress/merge";
import { missionsOf, renewMissions } from "../../src/progress/missions";
import { totalsOf } from "../../src/progress/records";
import { createSave } from "../../src/progress/save";
import { starsOf } from "../../src/simulation/level";
import { createSetup } from "../../src/simulation/setup";
import { setUp } from "../activity/play";
import { storageWith } from "./storage";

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
    stars: [{ isWon: true }, { name: "Fish 0/3", isWon: false }, { isWon: true }],
  });
  start();
  playOn([2]);
  expect([store.save.stars, card().title]).toEqual([{ "stack-1": 5 }, "2 of 14"]);
});

test.for([
  ["a copy of it", { id: null }, null],
  ["a head start", { from: 3 }, null],
  ["a tuning", {}, { ruleset: 2, changes: { gravity: 45 }, from: null, speed: 1, isAssisted: false }],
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
  progress.events.on("mission", (task) => done.push(task));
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

test("two devices keep each other's stars and characters, though they spent the same fish", () => {
  const totals = { one: { stack: { fish: 30 } } };
  const [a, b] = [
    ["puffin", 1 | 2],
    ["seal", 1 | 4],
  ].map(([id, stars]) => createSave({ totals, characters: [id], stars: { "stack-1": stars } }));
  expect([fishOf(a), fishOf(b), fishOf(merge(a, b))]).toEqual([24, 4, 0]);
  expect(merge(a, b)).toMatchObject({ characters: ["puffin", "seal"], stars: { "stack-1": 7 } });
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
    const counts = sum(totalsOf(save, mode), { ...run.players[0].tally, runs: 1 });
    save = merge(save, createSave({ missions: renewMissions(save, PRESENTATIONS) }));
    save = merge(save, createSave({ totals: { one: { [mode]: counts } }, stars: id ? { [id]: starsOf(run) } : {} }));
    save = merge(save, createSave({ missions: renewMissions(save, PRESENTATIONS) }));
    minutes += (run.tick / 120 + 4) / 60;
    if (fishOf(save) >= cheapest) firstAt = Math.min(firstAt, minutes);
  }
  await annotate(`the first after ${firstAt.toFixed(1)} minutes, and all after ${(minutes / 60).toFixed(1)} hours`);
  expect(firstAt).toBeLessThan(5);
  expect(Math.abs(minutes / 60 - 10)).toBeLessThan(1.5);
});
