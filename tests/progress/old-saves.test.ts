import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { localDay } from "../../src/activity/today";
import { deleteDraft, Draft, listDrafts } from "../../src/features/editor/draft";
import { PRESENTATIONS } from "../../src/games/presentations";
import { verify } from "../../src/games/recordings";
import { fishOf } from "../../src/progress/characters";
import { streakOf } from "../../src/progress/dailies";
import { merge } from "../../src/progress/merge";
import { missionsOf } from "../../src/progress/missions";
import { checkSave } from "../../src/progress/read-save";
import { createSave } from "../../src/progress/save";
import { MAIN_KEY } from "../../src/progress/storage-parts";
import { loadRecording } from "../../src/progress/stored-runs";
import { exportSave, importSave } from "../../src/progress/transfer";
import { addDays, dayOf } from "../../src/simulation/days";
import { STACK_LEVEL } from "../games/levels";
import { fc } from "../seeded";
import { addFish, addRun, open, storageWith } from "./storage";

// Saves of version 2. transfer.test.ts has those of version 1.

afterEach(() => vi.unstubAllEnvs());

const read = (name) => readFileSync(`tests/pinned/released-2/${name}.json`, "utf8");
const migrate = (old) => checkSave(structuredClone({ version: 2, ...old })).save;
const openOld = (old) => open(storageWith(JSON.stringify({ version: 2, ...old })));
const fileOf = (old) => new File([JSON.stringify({ game: "IceJump", save: { version: 2, ...old }, tapes: {} })], "a");

function releasedStorage() {
  const storage = storageWith();
  for (const [key, value] of Object.entries(JSON.parse(read("storage")))) storage.setItem(key, value);
  return storage;
}

/** The fish, the missions and the streak are those that the release showed. */
function expectWhole(store, old) {
  const { save } = store;
  const { records, totals, stars, characters, taught, friends, ownBests, secrets } = old;
  expect(save).toMatchObject({ records, totals, stars, characters, taught, friends, ownBests, secrets });
  for (const { runs, dailies } of Object.values(save.records[2]))
    for (const run of [...runs, ...Object.values(dailies)])
      expect(verify(loadRecording(store, run)).recording.score).toBe(run.score);
  expect(listDrafts(store).map(({ made }) => made.level)).toEqual(
    Object.values(old.drafts).map(({ text }) => JSON.parse(text)),
  );
  expect([fishOf(save), streakOf(save, "stack", "2027-01-05")]).toEqual([28, 1]);
  expect(missionsOf(save, PRESENTATIONS)).toMatchObject([
    { number: 2, count: "narrow", progress: 0 },
    { number: 0, count: "height", progress: 3 },
    { number: 1, count: "fish", progress: 0 },
  ]);
}

test("of a save's two names, the one on the boards is kept", () => {
  const nameIn = (settings) => migrate({ settings }).settings;
  expect(nameIn({ name: "Pat", boardName: "Pta" })).toMatchObject({ name: "Pta", nameOnBoards: "unsent" });
  expect(nameIn({ name: "Pat", boardName: "" })).toMatchObject({ name: "Pat", nameOnBoards: "no" });
});

test("the released storage opens whole, and again once it has been written as version 3", () => {
  const storage = releasedStorage();
  const old = JSON.parse(storage.getItem(MAIN_KEY));
  for (const { store, said } of [open(storage), open(storage)]) {
    expectWhole(store, old);
    expect([said, store.save.settings]).toEqual([
      [],
      { ...createSave().settings, ...old.settings, boardName: undefined },
    ]);
  }
  // A tab that still runs an earlier release writes nothing once it sees this number.
  expect(JSON.parse(storage.getItem(MAIN_KEY)).version).toBe(3);
});

test.for([
  ["a new device", storageWith],
  ["the device that wrote it", releasedStorage],
])("the released file opens whole on %s, and adds nothing the second time", async ([, storageOf]) => {
  const { store } = open(storageOf());
  const file = new File([read("icejump-save")], "mine.json");
  for (let i = 0; i < 2; i++) {
    expect(await importSave(file, store)).toMatchObject({ isStored: true, isDamaged: false, leftOut: 0 });
    expectWhole(store, JSON.parse(read("icejump-save")).save);
  }
});

test("two copies of one released storage count apart after the upgrade", async () => {
  const [a, b] = [open(releasedStorage()).store, open(releasedStorage()).store];
  addFish(a, 2);
  addFish(b, 5);
  await importSave(exportSave(b), a);
  expect(fishOf(a.save)).toBe(28 + 2 + 5);
});

test("a save stays in one part, and is still written, while there is no room to split it", () => {
  const storage = releasedStorage();
  const { setItem } = storage;
  storage.setItem = (key, value) => setItem.call({ full: key === "icejump.drafts" }, key, value);
  addFish(open(storage).store, 5);
  const kept = ({ store }) => [fishOf(store.save), listDrafts(store).length, storage.items.has("icejump.drafts")];
  expect(kept(open(storage))).toEqual([33, 1, false]);
  storage.setItem = setItem;
  expect(kept(open(storage))).toEqual([33, 1, true]);
});

test("if an earlier release writes at the moment of the upgrade, both its play and the new one's are kept", () => {
  const storage = releasedStorage();
  const old = JSON.parse(storage.getItem(MAIN_KEY));
  const { store } = open(storage);
  addFish(store, 5);
  old.totals[old.device].stack.fish = 2;
  storage.setItem(MAIN_KEY, JSON.stringify(old));
  store.refresh();
  const next = open(storage).store;
  expect([fishOf(next.save), listDrafts(next).length]).toEqual([35, 1]);
});

const played = (runs, fish = 0) => ({ stack: { runs, fish } });
const done = (count) => ({ stack: { done: count, start: 0 } });

test("the fish of two separate saves add up, and those of two copies of one save do not", () => {
  const a = { device: "a", totals: { a: played(9) }, missions: done(3) };
  const b = { device: "b", totals: { b: played(4) }, missions: done(2), stars: { "stack-1": 5 } };
  const copies = ["a", "b"].map((device) => ({ ...b, device, totals: { b: played(4), a: played(9, 3) } }));
  const moved = { ...a, device: "c" };
  const fish = (...olds) => fishOf(olds.map(migrate).reduce(merge));
  expect([fish(a), fish(b), fish(a, b), fish(a, moved), fish(copies[0]), fish(...copies)]).toEqual([
    30, 24, 54, 30, 27, 27,
  ]);
});

test("a debt that was hidden is forgiven", () => {
  const { store } = openOld({ totals: { a: played(1, 30) }, characters: ["puffin", "seal"] });
  const before = fishOf(store.save);
  addFish(store, 3);
  expect([before, fishOf(store.save)]).toEqual([0, 3]);
});

test("a mission keeps its progress, up to its target", () => {
  const totals = {
    a: { stack: { perfects: 30, runs: 2 } },
    b: { stack: { perfects: 5 }, climb: { runs: 1, height: 954 } },
  };
  const missions = { stack: { done: 1, start: 26 }, climb: { done: 0, start: 0 }, both: { done: 0, start: 0 } };
  expect(missionsOf(migrate({ totals, missions }), PRESENTATIONS).map(({ progress }) => progress)).toEqual([9, 120, 3]);
});

test("drafts that two devices had changed become two, a copy stays one, and an older backup brings none back", async () => {
  const drafts = (date, title) => ({ x: { date, text: title && JSON.stringify({ ...STACK_LEVEL, title }) } });
  const { store } = openOld({ device: "m", drafts: drafts(5, "here") });
  const seen = [];
  async function importAndList(device, date, title) {
    await importSave(fileOf({ device, drafts: drafts(date, title) }), store);
    seen.push(listDrafts(store).map(({ made }) => made.level.title));
  }
  const [{ id, made }] = listDrafts(store);
  await importAndList("a", 5, "here");
  await importAndList("m", 4, "backup");
  new Draft(store, made, id).change((level) => (level.title = "edited"));
  await importAndList("b", 6, "there");
  deleteDraft(store, listDrafts(store)[0].id);
  await importAndList("m", 4, "backup");
  await importAndList("b", 7, "");
  expect(seen).toEqual([["here"], ["here"], ["edited", "there"], ["there"], []]);
});

test("the data of a game that this build lacks outlasts play, an export and an import", async () => {
  const { store, storage } = open();
  const run = { id: "a", score: 7, ticks: 1, date: 1, recording: store.recordings.offer("a slide") };
  const slide = {
    records: { 1: { slide: { best: 7, runs: [run], peaks: {}, dailies: { "2027-01-02": run } } } },
    days: { slide: { "2027-01-02": 1 } },
    totals: { a: { slide: { runs: 1 } } },
    missions: { slide: { number: 2, progress: { a: 1 } } },
    stars: { "slide-1": 7 },
    friends: [{ ...run, mode: "slide", ruleset: 1, seed: "", name: "Bob" }],
  };
  store.add(createSave({ ...slide, fish: { earned: { a: 26 } } }));
  addRun(open(storage).store, 3, { day: "2027-01-02" });
  const other = open();
  await importSave(exportSave(open(storage).store), other.store);
  const { store: last, said } = open(other.storage);
  expect(last.save).toMatchObject(slide);
  expect([fishOf(last.save), last.recordings.get(run.recording), said]).toEqual([26, "a slide", []]);
});

/** A save with a daily at each of these times. Of several on one UTC day, the first is the best. */
function withDailies(times) {
  const entries = times.toReversed().map((date) => [dayOf(date), { id: String(date), score: 1, date }]);
  return migrate({ records: { 2: { stack: { dailies: Object.fromEntries(entries) } } } });
}
const playOn = (save, day) => merge(save, createSave({ days: { stack: { [day]: 1 } } }));

test.for([
  ["America/Los_Angeles", ["04T09:00", "05T18:30"], "05", 2, 2],
  ["America/Los_Angeles", ["04T09:00", "04T18:30"], "05", 2, 3],
  ["America/Los_Angeles", ["04T18:30", "05T18:30"], "06", 2, 3],
  ["Pacific/Auckland", ["04T08:00", "05T08:00"], "06", 2, 3],
  ["Pacific/Auckland", ["04T08:00", "04T20:00"], "06", 2, 3],
  ["Europe/Berlin", ["01T12:00", "03T12:00", "04T12:00"], "04", 2, 2],
  ["Europe/Berlin", ["03T12:00", "04T12:00"], "07", 0, 1],
  ["UTC", ["03T12:00", "04T12:00"], "06", 0, 1],
])("in %s, dailies at %j give on day %s a streak of %i, and %i after playing", ([zone, times, day, before, after]) => {
  vi.stubEnv("TZ", zone);
  const save = withDailies(times.map((time) => Date.parse(`2027-01-${time}`)));
  const today = `2027-01-${day}`;
  expect([save, playOn(save, today)].map((each) => streakOf(each, "stack", today))).toEqual([before, after]);
});

test("in no time zone is a streak shorter after the upgrade, and it grows with the next day's daily", () => {
  const zones = ["Etc/GMT+12", "America/Los_Angeles", "UTC", "Europe/Berlin", "Asia/Kolkata", "Pacific/Kiritimati"];
  // The gaps are in hours, and the days include a change to summer time.
  const gaps = fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 2, maxLength: 9 });
  fc.assert(
    fc.property(fc.constantFrom(...zones), gaps, (zone, hours) => {
      vi.stubEnv("TZ", zone);
      let now = Date.parse("2027-03-11");
      const times = hours.map((gap) => (now += gap * 3_600_000)).slice(0, -1);
      const utcDays = new Set(times.map(dayOf));
      let shown = Number(utcDays.has(dayOf(now)));
      for (let day = addDays(dayOf(now), -1); utcDays.has(day); day = addDays(day, -1)) shown++;

      const [save, today] = [withDailies(times), localDay(now)];
      const tomorrow = addDays(today, 1);
      const streak = streakOf(save, "stack", today);
      expect(streak).toBeGreaterThanOrEqual(shown);
      expect(streak).toBeLessThanOrEqual(utcDays.size);
      expect(streakOf(playOn(playOn(save, today), tomorrow), "stack", tomorrow)).toBeGreaterThan(streak);
    }),
  );
});

test("a streak runs over a year's end and a new ruleset, and stands until today has gone by", () => {
  vi.stubEnv("TZ", "UTC");
  const on = (...days) => ({
    stack: { dailies: Object.fromEntries(days.map((day) => [day, { id: day, score: 1, date: 0 }])) },
  });
  const save = migrate({ records: { 1: on("2026-12-29", "2026-12-31"), 2: on("2027-01-01") } });
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => streakOf(save, "stack", today))).toEqual([2, 2, 0]);
});
