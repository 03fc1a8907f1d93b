import { expect, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { stack } from "../../src/games/stack/rules";
import { RECEIVED_ROOM } from "../../src/progress/merge";
import {
  keepStars,
  keyOfLevel,
  receivedKeys,
  receiveLevel,
  recordingIn,
  removeReceived,
  unplayed,
} from "../../src/progress/received";
import { exportSave, importSave } from "../../src/progress/transfer";
import { randomFor } from "../../src/simulation/random";
import { lostAt, setUp } from "../activity/play";
import { addRun, open, stackRecords, storageWith } from "./storage";

/** Its blocks are random, so that a long one does not compress to nothing. */
function levelOf(index, length = 3) {
  const random = randomFor(7, index);
  const block = (_, i) => ({ side: i % 2 ? 1 : -1, speed: 4 + random(), width: 1.4 + random() / 5 });
  return { version: 2, ruleset: 2, title: `Level ${index}`, blocks: Array.from({ length }, block) };
}
const receive = (store, level) => receiveLevel(store, unplayed("stack", level));
const titlesIn = ({ save }) => receivedKeys(save).map((key) => recordingIn(save.received[key]).setup.level.title);
const starsOn = ({ save }, level) => save.received[keyOfLevel("stack", level)]?.stars;

test("levels stay, the latest first and each once, and a built-in one is left to the map", () => {
  const { store, storage } = open();
  for (const index of [1, 2, 3, 1]) receive(store, levelOf(index));
  expect(receive(store, findLevel("stack-1").level)).toBe("builtIn");
  expect(titlesIn(open(storage).store)).toEqual(["Level 1", "Level 3", "Level 2"]);
});

test("a level keeps the first run that came with it, and drops a run that could not be raced fairly", () => {
  const { store } = open();
  const runIn = (level) => recordingIn(store.save.received[keyOfLevel("stack", level)]);
  const level = levelOf(1);
  receive(store, level);
  for (const name of ["Maker", "Friend"]) receiveLevel(store, lostAt(2, "", { level, name }));
  expect(runIn(level)).toMatchObject({ name: "Maker", score: 2 });
  receiveLevel(store, lostAt(2, "", { level: levelOf(2), name: "Tuner", changes: { perfectRange: 0.3 } }));
  expect(runIn(levelOf(2))).toMatchObject({ name: "Tuner", ticks: 0, setup: { changes: {} } });
});

test("the shelf holds a hundred levels or its room, and refuses a level that would take most of that", () => {
  const { store, storage } = open();
  for (let index = 0; index < 105; index++) receive(store, levelOf(index));
  expect(titlesIn(store)).toHaveLength(100);
  expect(titlesIn(store).at(-1)).toBe("Level 5");
  for (let index = 200; index < 220; index++) expect(receive(store, levelOf(index, 800))).toBe("kept");
  expect(storage.items.get("icejump.received").length).toBeLessThan(1.05 * RECEIVED_ROOM.all);
  expect(receive(store, levelOf(300, 2000))).toBe("tooLarge");
  expect(titlesIn(store)[0]).toBe("Level 219");
});

test("in a storage that is nearly full, the room that is left goes to records, also after an import", async () => {
  const storage = storageWith();
  const { setItem } = storage;
  storage.setItem = function (key, value) {
    const others = [...this.items].reduce((sum, [other, text]) => sum + (other === key ? 0 : text.length), 0);
    if (others + value.length > 250_000) throw new Error("full");
    setItem.call(this, key, value);
  };
  const { store, said } = open(storage);
  const receipts = Array.from({ length: 8 }, (_, index) => receive(store, levelOf(index, 800)));
  expect([receipts[0], receipts.at(-1)]).toEqual(["kept", "noRoom"]);
  const other = open().store;
  for (let index = 20; index < 28; index++) receive(other, levelOf(index, 800));
  expect(await importSave(exportSave(other), store)).toMatchObject({ leftOut: 8 });
  addRun(store, 12, { text: "x".repeat(150_000) });
  expect([stackRecords(open(storage).store).best, said]).toEqual([12, []]);
});

test("a finish wins stars, which stay through a removal, and a head start wins none", () => {
  const game = setUp();
  const { store, flow } = game;
  const [level, other] = [levelOf(1), levelOf(2)];
  function finish(activity) {
    game.start({ kind: "level", rules: stack, level, id: null, ...activity });
    game.playOn([Infinity]);
    keepStars(store, flow.attempt);
  }
  receive(store, level);
  finish({ from: 2 });
  finish({ level: other });
  expect([starsOn(store, level), starsOn(store, other)]).toEqual([0, undefined]);
  finish({ level: { ...level, title: "Renamed" } });
  const stars = starsOn(store, level);
  expect(stars & 1).toBe(1);
  removeReceived(store, keyOfLevel("stack", level));
  expect(titlesIn(store)).toEqual([]);
  receive(store, level);
  expect(starsOn(store, level)).toBe(stars);
});

test("the shelf travels in an exported save, and importing that again does not undo a removal", async () => {
  const [phone, laptop] = [open().store, open().store];
  for (const index of [1, 2]) receive(phone, levelOf(index));
  receive(laptop, levelOf(3));
  const file = exportSave(phone);
  await importSave(file, laptop);
  expect(titlesIn(laptop).sort()).toEqual(["Level 1", "Level 2", "Level 3"]);
  removeReceived(laptop, keyOfLevel("stack", levelOf(2)));
  await importSave(file, laptop);
  expect(titlesIn(laptop).sort()).toEqual(["Level 1", "Level 3"]);
});

test("a level that was removed and comes again from a friend is no longer its maker's", () => {
  const { store } = open();
  const [level, key] = [levelOf(1), keyOfLevel("stack", levelOf(1))];
  receiveLevel(store, lostAt(3, "", { level, name: "Maker" }), { code: "BCD346" });
  removeReceived(store, key);
  receiveLevel(store, lostAt(2, "", { level, name: "Friend" }));
  expect([store.save.received[key].code, recordingIn(store.save.received[key]).name]).toEqual(["", "Friend"]);
});

test("two tabs that each receive a level both keep both", () => {
  const storage = storageWith();
  const tabs = [open(storage).store, open(storage).store];
  tabs.forEach((store, index) => receive(store, levelOf(index)));
  expect(titlesIn(open(storage).store)).toEqual(["Level 1", "Level 0"]);
});
