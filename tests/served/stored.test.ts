import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { BoardIds } from "../../src/online/boards";
import { expireAllowances } from "../../src/server/boards/allowance";
import { postRun } from "../../src/server/boards/post";
import { readBoard } from "../../src/server/boards/read";
import { removeRow } from "../../src/server/boards/remove";
import { deletePlayer, removeName } from "../../src/server/players/erase";
import { openForOperator } from "../../src/server/database/folder";
import { connectPostgres } from "../../src/server/database/postgres";
import { createRoom } from "../../src/server/rooms/room";
import { expireRooms, insertRoom, loadRoom, saveRoom } from "../../src/server/rooms/store";
import { fc } from "../seeded";
import { isUrl, newData } from "./server";

// The code that stores boards and rooms, on a real database, without a server around it.

const DAY_MS = 86_400_000;
const { allTime } = new BoardIds("stack", 2);
afterEach(() => vi.useRealTimers());

async function open() {
  const data = await newData();
  const database = await (isUrl(data) ? connectPostgres(data) : openForOperator(data));
  onTestFinished(() => database.destroy());
  return database;
}

const callerOf = (name) => ({ keys: [`key of ${name}`], address: name });

function post(
  database,
  name,
  points,
  { board = allTime, recording = "run", address = name, arrivedAt = Date.now() + 1 } = {},
) {
  const run = { mode: "stack", ruleset: 2, board, day: null, points, fingerprint: null, recording };
  return postRun(database, { ...callerOf(name), address, arrivedAt, wanted: { name, isFiltered: true } }, run);
}

/** What a board should show, by sorting and counting. `entries` are in the order that they were made. */
function expectedView(entries, asker) {
  const sorted = entries.toSorted((a, b) => b.points - a.points);
  const own = sorted.findIndex(({ name }) => name === asker);
  const rows = sorted
    .filter((_, index) => index < 10 || (own >= 0 && Math.abs(index - own) <= 2))
    .map(({ name, points }) => {
      return { name, points, rank: 1 + sorted.filter((other) => other.points > points).length, isOwn: name === asker };
    });
  return { players: sorted.length, rows };
}

test("after any posts and removals, every player sees what sorting the board would show", async () => {
  const database = await open();
  const names = Array.from({ length: 24 }, (_, i) => `P${i}`);
  const edges = [0, 6, 12, 18, 24, 30, 35].flatMap((shift) => [2 ** shift - 1, 2 ** shift, 2 ** shift + 1]);
  const step = fc.record({
    act: fc.constantFrom(...Array(8).fill("post"), "delete", "remove"),
    name: fc.constantFrom(...names),
    points: fc.oneof(fc.nat(3), fc.constantFrom(...edges), fc.integer({ min: 0, max: 2 ** 36 - 1 })),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 60 }), async (steps) => {
      let entries = [];
      for (const { act, name, points } of steps) {
        const caller = callerOf(name);
        const own = (await readBoard(database, allTime, caller)).rows.find(({ isOwn }) => isOwn);
        if (act === "post") await post(database, name, points);
        else if (act === "delete") await deletePlayer(database, caller);
        else if (own) await removeRow(database, own.id);
        if (act === "post" && own?.points >= points) continue;
        entries = entries.filter((entry) => entry.name !== name).concat(act === "post" ? [{ name, points }] : []);
      }
      for (const name of names)
        expect(await readBoard(database, allTime, callerOf(name))).toMatchObject(expectedView(entries, name));
      for (const name of names) await deletePlayer(database, callerOf(name));
      expect(await database.selectFrom("buckets").selectAll().execute()).toEqual([]);
    }),
    { numRuns: 12 },
  );
});

test("a post whose check ends after its player has deleted their name does not bring it back", async () => {
  const database = await open();
  const arrivedAt = Date.now();
  await deletePlayer(database, callerOf("Ann"));
  await expect(post(database, "Ann", 5, { arrivedAt })).rejects.toThrow("deleted");
  await post(database, "Ann", 3);
  expect((await readBoard(database, allTime, null)).rows).toMatchObject([{ name: "Ann", points: 3 }]);
});

test("a name with more rows than one statement can count is removed whole", async () => {
  const database = await open();
  for (let i = 0; i < 400; i++) await post(database, "Ann", i, { board: `board ${i}` });
  await post(database, "Bo", 1, { board: "board 399" });
  expect(await removeName(database, "ann")).toBe(true);
  expect(await readBoard(database, "board 399", null)).toMatchObject({ players: 1, rows: [{ name: "Bo", rank: 1 }] });
  expect(await database.selectFrom("buckets").selectAll().execute()).toHaveLength(6);
});

test("an address can store 25 MB of large runs, still ordinary ones, and more after a while", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const database = await open();
  let boards = 0;
  const postSized = (bytes, address = "10.0.0.1") =>
    post(database, "Ann", 1, { board: `board ${boards++}`, recording: "x".repeat(bytes), address });
  for (let i = 0; i < 50; i++) await postSized(498_000);
  await expect(postSized(498_000)).rejects.toMatchObject({ status: 429, message: expect.stringContaining("20 kB") });
  expect((await readBoard(database, "board 50", null)).players).toBe(0);
  await postSized(498_000, "10.0.0.2");

  for (let i = 0; i < 1200; i++) await postSized(20_000);
  await expect(Promise.all(Array.from({ length: 10 }, () => postSized(20_000)))).rejects.toThrow("as many runs");
  vi.setSystemTime(Date.now() + DAY_MS);
  await postSized(20_000);
  await expireAllowances(database, Date.now());
  await expect(postSized(498_000)).rejects.toThrow("20 kB");
  await expireAllowances(database, Date.now() + 5 * DAY_MS);
  expect(await database.selectFrom("allowances").selectAll().execute()).toEqual([]);
});

test("a run that replaces another uses the allowance only for what it adds", async () => {
  const database = await open();
  for (let points = 1; points <= 60; points++) await post(database, "Ann", points, { recording: "x".repeat(498_000) });
  expect((await readBoard(database, allTime, null)).rows).toMatchObject([{ points: 60 }]);
});

test("of two saves of a room one wins, and an unused room forgets its seats and later goes", async () => {
  const database = await open();
  expect([await insertRoom(database, "CODE", "owner"), await insertRoom(database, "CODE", "owner")]).toEqual([
    true,
    false,
  ]);
  const room = { ...createRoom("CODE", 1, "owner"), isLocked: true };
  expect([await saveRoom(database, room, null), await saveRoom(database, room, null)]).toEqual([true, false]);
  const after = async (days) => (await expireRooms(database, Date.now() + days * DAY_MS), loadRoom(database, "CODE"));
  expect([await after(0.4), await after(0.6), await after(89), await after(91)]).toEqual([
    room,
    createRoom("CODE", 2, "owner"),
    createRoom("CODE", 2, "owner"),
    null,
  ]);
});
