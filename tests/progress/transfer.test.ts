import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { PRESENTATIONS } from "../../src/games/presentations";
import { goalsReached } from "../../src/progress/goals";
import { recordingId } from "../../src/progress/recording-store";
import { recordsOf, totalsOf } from "../../src/progress/records";
import { MAIN_KEY } from "../../src/progress/storage-parts";
import { exportSave, importSave } from "../../src/progress/transfer";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { addRun, open, storageWith } from "./storage";

// The samples are dated from this day on.
vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-02-01") });

const read = (name) => readFileSync(`tests/pinned/${name}.json`, "utf8");
const released = read("released-1/icejump-save");
const file = (text) => new File([text], "mine.json");
const fileOf = (save, tapes = {}) => file(JSON.stringify({ game: "IceJump", save, tapes }));

/** Checks that a store holds all that a save of version 1 did, and that each recording gives its score. */
function expectWhole(store, old) {
  const expectRuns = (runs, oldRuns) => {
    expect(runs).toMatchObject(oldRuns.map(({ tape, ...rest }) => ({ ...rest, recording: tape })));
    for (const { score, recording } of runs) {
      const read = readRecording(store.recordings.get(recording));
      expect(verify(read).recording.score).toBe(score);
    }
  };
  for (const mode of ["stack", "climb"]) {
    const { best, peaks, runs, dailies } = recordsOf(store.save, mode, 1);
    expect([best, peaks, totalsOf(store.save, mode)]).toEqual([old.best[mode], old.peaks[mode], old.totals[mode]]);
    expectRuns(runs, old.runs[mode]);
    expectRuns(
      Object.entries(dailies).map(([day, run]) => ({ ...run, day })),
      old.daily[mode] ? [old.daily[mode]] : [],
    );
  }
  const byId = (key) => (a, b) => a[key].localeCompare(b[key]);
  expectRuns(store.save.friends.toSorted(byId("recording")), old.friends.toSorted(byId("tape")));
  expect(store.save.taught).toBe(old.taught);
}

test.for(["released-1/icejump-save", "save-1"])("the file %s of version 1 opens whole", async (name) => {
  const { store } = open();
  const { save } = JSON.parse(read(name));
  const { settings, ...report } = await importSave(file(read(name)), store);
  expect(report).toEqual({ isStored: true, isDamaged: false, leftOut: 0 });
  expect({ ...store.save.settings, ...settings }).toMatchObject(save.settings);
  expectWhole(store, save);
});

test("the released storage opens whole, and is still whole once it has been written as version 3", () => {
  const storage = storageWith();
  const items = JSON.parse(read("released-1/storage"));
  for (const [key, value] of Object.entries(items)) storage.setItem(key, value);
  const old = JSON.parse(items[MAIN_KEY]);
  open(storage).store.changeSettings({});
  const { store, said } = open(storage);
  expect([JSON.parse(storage.getItem(MAIN_KEY)).version, said, store.save.settings]).toMatchObject([
    3,
    [],
    old.settings,
  ]);
  expectWhole(store, old);
  expect(goalsReached(store.save, PRESENTATIONS)).toHaveLength(14);
});

test("an export moves everything to another device, with a BOM and CRLF too, and importing twice changes nothing", async () => {
  const [here, there] = [open(), open()];
  await importSave(file(released), here.store);
  const text = await exportSave(here.store).text();
  for (const copy of [`\ufeff${text.replaceAll("\n", "\r\n")}`, text]) {
    await importSave(file(copy), there.store);
    expectWhole(there.store, JSON.parse(released).save);
  }
  expect(there.storage.items.size).toBe(here.storage.items.size);
});

test("play on two devices adds up; version 1's totals are one count, which takes the larger side", async () => {
  const [here, there] = [3, 5].map(
    (runs) => open(storageWith(JSON.stringify({ version: 1, totals: { stack: { runs } } }))).store,
  );
  for (let i = 0; i < 12; i++) addRun(here, 1);
  for (let i = 0; i < 6; i++) addRun(there, 1);
  for (let i = 0; i < 2; i++) await importSave(exportSave(there), here);
  expect(totalsOf(here.save, "stack").runs).toBe(5 + 12 + 6);
});

test("an import changes no setting, and reports those that differ", async () => {
  const { store } = open();
  store.changeSettings({ name: "Ann", music: 20 });
  const { settings } = await importSave(file(released), store);
  expect(store.save.settings).toMatchObject({ name: "Ann", theme: "glacier", outfit: "" });
  expect(settings).toEqual({ name: "Pip", theme: "egypt", outfit: "bobble" });
  expect((await importSave(fileOf({ version: 1 }), store)).settings).toEqual({});
});

const HUGE = ["a", "b", "c"].map((letter) => letter.repeat(499_990));

test.for([
  [["ID"], {}],
  [["x-9999999", "x--5", "__proto__"], {}],
  [["ID"], { ID: "not its text", other: 7 }],
  [HUGE.map(recordingId), Object.fromEntries(HUGE.map((text) => [recordingId(text), text]))],
])("odd entry %# in a file costs no recording, stored or still to come", async ([ids, tapes]) => {
  const { store, storage } = open();
  const runs = [1, 2, 3, 4, 5, 6].map((score) => addRun(store, score));
  await importSave(
    fileOf({ version: 1, runs: { stack: ids.map((tape, date) => ({ score: 50, date, tape })) } }, tapes),
    store,
  );
  runs.push(addRun(store, 7));
  const next = open(storage).store;
  expect(recordsOf(next.save, "stack", 1).best).toBe(50);
  expect(runs.map(({ recording }) => next.recordings.get(recording))).toEqual(runs.map(({ text }) => text));
});

test.for([
  released.replace('"taught": 3', '"taught": "all"'),
  released.replace('"version": 1,', ""),
  JSON.stringify({ ...JSON.parse(released), tapes: "x" }),
  released.replace(/(": "0[\w-]{30})./, "$1!"),
])("damaged file %# gives its sound parts, and says that it is damaged", async (text) => {
  const { store } = open();
  expect(await importSave(file(text), store)).toMatchObject({ isStored: true, isDamaged: true });
  expect(recordsOf(store.save, "stack", 1).runs).toHaveLength(10);
});

test.for([
  ["is cut short", released.slice(0, 300)],
  ["is empty", " "],
  ["is not a JSON file", "<html>"],
  ["is damaged JSON", released.replace(",", "")],
  ["is not an IceJump save", '{"gravity": 30}'],
  ["is from a newer IceJump", released.replace('"version": 1', '"version": 4')],
  ["is over the limit of 10 MB", " ".repeat(10_000_001)],
])("a file that %s is refused, and changes nothing", async ([reason, text]) => {
  const { store, storage } = open();
  await expect(importSave(file(text), store)).rejects.toThrow(`“mine.json” ${reason}`);
  expect(storage.items.size).toBe(0);
});

test("while the stored save is from a newer release, an export is refused and an import is not stored", async () => {
  const { store } = open(storageWith('{"version":4}'));
  expect(() => exportSave(store)).toThrow("from a newer IceJump");
  expect((await importSave(file(released), store)).isStored).toBe(false);
});
