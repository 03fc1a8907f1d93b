import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { fishOf } from "../../src/progress/characters";
import { Preferences } from "../../src/progress/preferences";
import { readSave } from "../../src/progress/read-save";
import { RECORDINGS_BUDGET } from "../../src/progress/recording-store";
import { totalsOf } from "../../src/progress/records";
import { createSave } from "../../src/progress/save";
import { MAIN_KEY } from "../../src/progress/storage-parts";
import { fc } from "../seeded";
import { addFish, addFriend, addRun, open, stackRecords, storageWith } from "./storage";

const scoresIn = (store) => stackRecords(store).runs.map(({ score }) => score);
const openSave = (save) => open(storageWith(JSON.stringify(save)));

test("two tabs do not undo each other, and it is all there on the next visit", () => {
  const storage = storageWith();
  const [first, second] = [open(storage), open(storage)];
  addRun(first.store, 9);
  second.store.changeSettings({ music: 0 });
  addRun(second.store, 4);
  const { store, said } = open(storage);
  expect([scoresIn(store), totalsOf(store.save, "stack").runs, store.save.settings.music, said]).toEqual([
    [9, 4],
    2,
    0,
    [],
  ]);
});

test("fields from a later release are kept", () => {
  const { store, storage } = openSave({ version: 2, records: { 1: { slide: { best: 7 } } }, pets: ["seal"] });
  addRun(store, 9);
  expect(JSON.parse(storage.getItem(MAIN_KEY))).toMatchObject({
    records: { 1: { slide: { best: 7 } } },
    pets: ["seal"],
  });
});

test.for([
  '{"version":1,"best":{"st',
  "",
  "null",
  "[]",
  '{"version":1,"best":{"stack":-4}}',
  '{"version":2,"records":7}',
  '{"version":2,"settings":[]}',
  '{"version":3,"fish":{"earned":7}}',
])("the damaged save %j is set aside, once", (text) => {
  const { store, said, storage } = open(storageWith(text));
  addRun(store, 9);
  expect(said).toEqual([expect.stringContaining("set aside")]);
  expect([...storage.items.values()]).toContain(text);
  const next = open(storage);
  expect([scoresIn(next.store), next.said]).toEqual([[9], []]);
});

const OLD_RUN = { score: 5, date: 1, tape: "" };
const RUN = { id: "a", score: 5, date: 1 };

test.for([
  { runs: { stack: [OLD_RUN] }, best: { stack: 5 } },
  { version: "one", runs: { stack: [OLD_RUN] } },
  { version: 1, runs: { stack: [OLD_RUN] }, best: "high" },
  { version: 1, runs: { stack: [{ score: 9 }, OLD_RUN], climb: 7 }, best: { stack: -1 } },
  { version: 1, runs: { stack: [...Array(500).fill(null), OLD_RUN] }, daily: { stack: { ...OLD_RUN, day: "soon" } } },
  { version: 1, records: null, runs: { stack: [OLD_RUN] }, taught: -1 },
  { records: { 1: { stack: { runs: [RUN] } } } },
  { version: 1, records: { 1: { stack: { runs: [RUN] } } } },
  { version: 2, records: { 1: { stack: { runs: [RUN, { id: 3 }], best: null } }, x: {} }, totals: [7] },
])("damaged save %# keeps its sound parts, and its best follows from its runs", (save) => {
  const { store, said } = openSave({ ...save, settings: { music: "loud", effects: 10 } });
  expect(store.save.records[1].stack).toMatchObject({ best: 5, runs: [{ score: 5 }] });
  expect(store.save.settings).toMatchObject({ music: 50, effects: 10 });
  expect(said).toEqual([expect.stringContaining("set aside")]);
});

test("a damaged save stays where it is when there is no room to set it aside", () => {
  const storage = storageWith("damaged");
  const { setItem } = storage;
  storage.setItem = (key, value) => setItem.call({ full: key !== MAIN_KEY }, key, value);
  addRun(open(storage).store, 9);
  expect(storage.getItem(MAIN_KEY)).toBe("damaged");
});

test("a save from a newer release is never written over", () => {
  const { store, said, storage } = openSave({ version: 4 });
  addRun(store, 9);
  expect([[...storage.items.values()], scoresIn(store)]).toEqual([['{"version":4}'], [9]]);
  expect(said).toEqual([expect.stringContaining("newer")]);
});

test("with the storage full, a visit keeps its scores and settings when another tab writes, and stores them later", () => {
  const { store, said, storage } = open();
  storage.full = true;
  const { recording, text } = addRun(store, 9);
  store.changeSettings({ music: 10 });
  storage.full = false;
  addRun(open(storage).store, 4);
  const state = (tab) => [
    scoresIn(tab),
    totalsOf(tab.save, "stack").runs,
    tab.save.settings.music,
    tab.recordings.get(recording),
  ];
  store.refresh();
  expect(state(store)).toEqual([[9, 4], 2, 10, text]);
  addRun(store, 1);
  expect(state(open(storage).store)).toEqual([[9, 4, 1], 3, 10, text]);
  expect(said).toHaveLength(1);
});

test("a clock that was ahead keeps no later daily and no later friend out", () => {
  const { store } = open();
  addRun(store, 9, { day: "2031-01-01" });
  for (let i = 0; i < 30; i++) addFriend(store, `friend ${i}`, 8e15);
  for (const score of [3, 5, 4]) addRun(store, score, { day: "2027-01-02" });
  expect(stackRecords(store).dailies).toMatchObject({ "2031-01-01": { score: 9 }, "2027-01-02": { score: 5 } });
  expect(addFriend(store, "the latest")).toBe(store.save.friends[0].recording);
});

test("recordings never take more than their budget, and the player's own go first", () => {
  const { store, storage } = open();
  [..."abcd"].forEach((letter, date) => addFriend(store, letter.repeat(400_000), date));
  addRun(store, 1, { text: "z".repeat(400_000) });
  const stored = [...storage.items.values()].filter((text) => text.length === 400_000);
  expect(stored.map(([letter]) => letter).sort()).toEqual(["c", "d", "z"]);
  expect(stored.join("").length).toBeLessThanOrEqual(RECORDINGS_BUDGET);
});

test("any JSON at all, in any place of a save, reads as a valid save", () => {
  const sound = createSave({
    records: { 1: { stack: { runs: [RUN], dailies: { "2027-01-02": RUN } } } },
    totals: { a: { stack: { runs: 1 } } },
  });
  const second = JSON.parse(JSON.parse(readFileSync("tests/pinned/released-2/storage.json", "utf8"))[MAIN_KEY]);
  const spoil = (value) => {
    if (typeof value !== "object") return fc.oneof({ weight: 5, arbitrary: fc.constant(value) }, fc.jsonValue());
    const parts = Array.isArray(value)
      ? fc.tuple(...value.map(spoil))
      : fc.record(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, spoil(part)])), {
          requiredKeys: [],
        });
    return fc.oneof({ weight: 9, arbitrary: parts }, fc.jsonValue());
  };
  const old = {
    version: 1,
    best: { stack: 5 },
    runs: { stack: [OLD_RUN] },
    totals: { stack: { toString: 1 } },
    daily: { stack: { ...OLD_RUN, day: "2027-01-02" } },
    friends: [{ ...OLD_RUN, mode: "stack", seed: "", name: "" }],
  };
  fc.assert(
    fc.property(fc.oneof(spoil(sound), spoil(old), spoil(second)), (value) => {
      expect(readSave(JSON.stringify(readSave(JSON.stringify(value)).save)).fault).toBeNull();
    }),
    { numRuns: 1000 },
  );
});

test("totals alone, with no version, are version 1's", () => {
  expect(totalsOf(openSave({ totals: { stack: { runs: 12 } } }).store.save, "stack")).toEqual({ runs: 12 });
});

test("a tab follows the settings of another, except for what its own address asks for", () => {
  const storage = storageWith();
  const { store } = open(storage);
  const preferences = new Preferences(store, { theme: "egypt" });
  open(storage).store.changeSettings({ name: "Pip", theme: "easter" });
  store.refresh();
  preferences.refresh();
  expect(preferences.now).toMatchObject({ name: "Pip", theme: "egypt" });
});

test("what a full storage refused is not hidden by what another tab earns meanwhile", () => {
  const { store, storage } = open();
  addFish(store, 1);
  storage.full = true;
  addFish(store, 2);
  storage.full = false;
  addFish(open(storage).store, 4);
  store.refresh();
  expect(fishOf(open(storage).store.save)).toBe(7);
});

test("tabs that take turns use one counter, and write nothing when they hear of each other", () => {
  const storage = storageWith();
  const tabs = [open(storage).store, open(storage).store];
  const writes = vi.spyOn(storage, "setItem");
  for (const i of [0, 1, 0, 1]) {
    addRun(tabs[i], 1 + i, { day: `2027-01-0${4 - i}` });
    writes.mockClear();
    tabs[1 - i].refresh();
    expect(writes.mock.calls).toEqual([]);
  }
  expect(Object.keys(tabs[0].save.totals)).toHaveLength(1);
});

test("a tab gives up repairing a save that another release keeps writing differently", () => {
  const { store, storage } = open();
  addFish(store, 1);
  const isRepaired = Array.from({ length: 200 }, () => {
    storage.setItem(MAIN_KEY, '{"version":3}');
    store.refresh();
    return storage.getItem(MAIN_KEY).includes("fish");
  });
  expect([isRepaired[0], isRepaired.at(-1)]).toEqual([true, false]);
});

test("a damaged month of dailies is set aside, and costs no other part", () => {
  const { store, storage } = open();
  for (const day of ["2027-01-02", "2027-02-02"]) addRun(store, 9, { day });
  storage.setItem("icejump.dailies.01", "{oops");
  const { store: next, said } = open(storage);
  expect([Object.keys(stackRecords(next).dailies), scoresIn(next)]).toEqual([["2027-02-02"], [9, 9]]);
  expect([said, open(storage).said]).toEqual([[expect.stringContaining("set aside")], []]);
  expect([...storage.items.values()]).toContain("{oops");
});
