import { beforeAll, expect, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { record } from "../../scripts/record";
import { createKey } from "../../src/client/identity";
import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { BoardIds, readLevelPoints } from "../../src/online/boards";
import { VERSION, VERSION_HEADER } from "../../src/online/protocol";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { dailySeed } from "../../src/simulation/daily";
import { addDays, dayOf } from "../../src/simulation/days";
import { entry } from "../../src/simulation/input-log";
import { icejump, serve, stackRun, stackText } from "./server";

const ids = new BoardIds("stack", 2);
const today = dayOf(Date.now());
/** Two days of one week, which both still take runs. */
const [earlier, later] = [1, 2]
  .map((back) => [addDays(today, -back - 1), addDays(today, -back)])
  .find(([a, b]) => ids.week(a) === ids.week(b));
let server, client;

async function restart(signal) {
  const status = await server?.stop(signal);
  server = await serve({ data: server?.data, words: ["--allow-origin", "https://games.example/icejump/"] });
  client = server.boards;
  return status;
}
beforeAll(() => restart());

const rowsOf = async (board, key) =>
  (await client.read(board, key)).rows.map(({ rank, name, points }) => [rank, name, points]);
const namesOn = async (board) => (await rowsOf(board)).map(([, name]) => name);
const ask = (path, headers = {}) =>
  fetch(server.url + path, { headers: { [VERSION_HEADER]: String(VERSION), ...headers } });

test("a daily's run is on its day, its week and all time, and only a better one takes its place", async () => {
  const [ann, bo] = [createKey(), createKey()];
  await client.post(ann, "Ann", stackText(5, dailySeed(earlier)));
  await client.post(ann, "Ann", stackText(3, dailySeed(earlier), { delay: 1 }));
  await client.post(ann, "Ann", stackText(4, dailySeed(later)));
  await client.post(bo, "Bo", stackText(6, dailySeed(later), { delay: 2 }));
  await client.post(bo, "Bo", stackText(8, "any seed"));
  expect(await rowsOf(ids.daily(earlier))).toEqual([[1, "Ann", 5]]);
  expect(await rowsOf(ids.daily(later))).toEqual([
    [1, "Bo", 6],
    [2, "Ann", 4],
  ]);
  expect(await rowsOf(ids.week(later))).toEqual([
    [1, "Ann", 9],
    [2, "Bo", 6],
  ]);
  expect(await rowsOf(ids.allTime)).toEqual([
    [1, "Bo", 8],
    [2, "Ann", 5],
  ]);

  const [week] = (await client.read(ids.week(later))).rows;
  expect(verify(readRecording(await client.recordingOf(week.id))).recording).toMatchObject({ score: 5, name: "" });
});

test("the daily of the player's own date is taken from either end of the world", async () => {
  for (const hours of [-12, 14]) {
    const [name, day] = [`UTC ${hours}`, dayOf(Date.now() + hours * 3_600_000)];
    const key = createKey();
    await client.post(key, name, stackText(2, dailySeed(day)));
    for (const board of [ids.daily(day), ids.week(day)]) expect(await namesOn(board)).toContain(name);
    await client.deletePlayer(key);
  }
});

test("a daily that has not come yet, or is long gone, counts only for all time", async () => {
  for (const day of [addDays(today, 3), addDays(today, -9)]) {
    await client.post(createKey(), day, stackText(2, dailySeed(day)));
    expect([await namesOn(ids.daily(day)), await namesOn(ids.allTime)]).toEqual([[], expect.arrayContaining([day])]);
  }
});

test("each game and ruleset has its own boards", async () => {
  const key = createKey();
  const climbed = record(climb, "one", (run) => run.tick === 1200);
  await client.post(key, "Cy", writeRecording(climbed));
  await client.post(key, "Cy", stackText(7, "one", { ruleset: 1 }));
  expect(await rowsOf(new BoardIds("climb", 2).allTime)).toEqual([[1, "Cy", climbed.score]]);
  expect(await rowsOf(new BoardIds("stack", 1).allTime)).toEqual([[1, "Cy", 7]]);
  expect(await namesOn(ids.allTime)).not.toContain("Cy");
});

test("a level's board goes by stars, fish and perfects, and takes only finished runs", async () => {
  const { level } = findLevel("stack-1");
  const runs = { late: stackRun(99, "", { level }), exact: record(stack, "", () => false, { level }) };
  for (const [name, run] of Object.entries(runs)) await client.post(createKey(), name, writeRecording(run));
  const rows = (await rowsOf(ids.level(level))).map(([, name, points]) => ({
    name,
    ...readLevelPoints(points),
  }));
  for (const { name, fish, perfects } of rows)
    expect({ fish: 0, ...verify(runs[name]).end.players[0].tally }).toMatchObject({ fish, perfects });
  expect(rows).toHaveLength(2);
  expect(rows).toEqual(rows.toSorted((a, b) => b.stars - a.stars || b.fish - a.fish || b.perfects - a.perfects));
  await expect(client.post(createKey(), "Dee", stackText(2, "", { level }))).rejects.toThrow("finished level");
});

test("a fight's board goes by stars and time, and takes only a win in one go", async () => {
  const { level } = findLevel("stack-10");
  const quick = record(stack, "", () => false, { level });
  // It misses the middle of the first block, and so needs longer.
  const isEarly = ({ players: [{ block, fight }] }) => fight.met === 0 && block?.age === block?.centreTap - 20;
  const slow = record(stack, "", () => false, { level, play: (run) => Number(isEarly(run)) || stack.bot(run, 0) });
  for (const [name, run] of Object.entries({ Slow: slow, Quick: quick }))
    await client.post(createKey(), name, writeRecording(run));
  const rows = (await rowsOf(ids.level(level))).map(([, name, points]) => [name, readLevelPoints(points).ticks]);
  expect(rows).toEqual([
    ["Quick", quick.ticks],
    ["Slow", slow.ticks],
  ]);
  // A link has no field for the phase that a run began in, so its inputs are played from the start.
  const continued = record(stack, "", () => false, { level, from: 2 });
  const text = writeRecording({ ...continued, setup: { ...continued.setup, from: 0 } });
  await expect(client.post(createKey(), "Late", text)).rejects.toThrow("but its inputs give");
});

test("a level's board goes by what is played, so a new title makes no new board and hides no copy", async () => {
  const { level } = findLevel("stack-2");
  const retitled = { ...level, title: "Mine", idea: "Another hint", zone: "space" };
  await client.post(createKey(), "Kim", stackText(99, "", { level }));
  await expect(client.post(createKey(), "Lou", stackText(99, "", { level: retitled }))).rejects.toThrow("a copy");
  await client.post(createKey(), "Lou", stackText(99, "", { level: retitled, delay: -1 }));
  expect((await namesOn(ids.level(level))).sort()).toEqual(["Kim", "Lou"]);
  expect(await namesOn(ids.level({ ...level, blocks: level.blocks.slice(1) }))).toEqual([]);
});

test.for([
  ["claims 50", () => ({ ...stackRun(5, "refused"), score: 50 })],
  ["own tuning", () => stackRun(5, "refused", { changes: { gravity: 41 } })],
  ["lessons", () => stackRun(5, "refused", { lessons: 3 })],
  ["two players", () => stackRun(5, "refused", { players: 2 })],
  ["no score", () => stackRun(0, "refused")],
  // A link cannot say that it had a head start, so such a run is played from the ground.
  ["its inputs give", () => ({ ...stackRun(25, "refused", { from: 20 }), setup: stackRun(0, "refused").setup })],
])("a run is refused: %s", async ([reason, make]) => {
  await expect(client.post(createKey(), "Eve", writeRecording(make()))).rejects.toThrow(reason);
  expect(await namesOn(ids.allTime)).not.toContain("Eve");
});

test("a copy is refused, also when it is renamed, padded or cut short, but its owner may post it again", async () => {
  const [owner, run] = [createKey(), record(stack, "copied", (now) => now.players[0].score >= 24)];
  for (let i = 0; i < 2; i++) await client.post(owner, "Fay", writeRecording(run));
  const copies = [
    { ...run, name: "Gus", outfit: "bobble" },
    { ...run, log: [entry(0, 0, 1), ...run.log] },
    record(stack, "copied", (now) => now.players[0].score >= 20),
  ];
  for (const copy of copies)
    await expect(client.post(createKey(), "Gus", writeRecording(copy))).rejects.toThrow("a copy");
  expect(await namesOn(ids.allTime)).not.toContain("Gus");
});

test("a key owns its name, can change it, and can delete it with its rows", async () => {
  const [key, name] = [createKey(), `<b>"Hal'); --</b>`];
  await client.post(key, "Hal", stackText(9, "hal"));
  await expect(client.post(createKey(), " h\u200bAL ", stackText(2, "other"))).rejects.toMatchObject({
    code: "nameTaken",
    status: 409,
  });
  await expect(client.post(createKey(), "\u200b\n", stackText(2, "other"))).rejects.toThrow("Type a name");
  await client.post(key, `${name}\0\u202e\ud800`, stackText(2, dailySeed(later)));
  await client.deletePlayer(createKey());
  const before = await client.read(ids.allTime, key);
  expect(before.rows.filter(({ isOwn }) => isOwn)).toMatchObject([{ name, points: 9 }]);
  await client.deletePlayer(key);
  for (const board of [ids.allTime, ids.daily(later), ids.week(later)])
    expect(await namesOn(board)).not.toContain(name);
  expect((await client.read(ids.allTime)).players).toBe(before.players - 1);
});

test("a save with the keys of two devices owns what either does", async () => {
  const [older, newer] = [createKey(), createKey()];
  const [both, run] = [`${older},${newer}`, stackText(7, "two devices")];
  await client.post(newer, "Jo", run);
  await client.post(both, "Jo", run);
  expect((await client.read(ids.allTime, both)).rows.filter(({ isOwn }) => isOwn)).toMatchObject([{ name: "Jo" }]);
  await client.deletePlayer(both);
  expect(await namesOn(ids.allTime)).not.toContain("Jo");
});

test("a player far down sees the top, their rank and their neighbours, and equals share a rank", async () => {
  const keys = Array.from({ length: 24 }, createKey);
  for (const [i, key] of keys.entries())
    await client.post(key, `P${i}`, stackText(3 - Math.floor(i / 8), dailySeed(today), { ruleset: 1 }));
  const { players, rows } = await client.read(new BoardIds("stack", 1).daily(today), keys[16]);
  expect(players).toBe(24);
  expect(rows.map(({ rank, name, isOwn }) => `${rank} ${name}${isOwn ? "*" : ""}`).slice(7)).toEqual([
    "1 P7",
    "9 P8",
    "9 P9",
    "9 P14",
    "9 P15",
    "17 P16*",
    "17 P17",
    "17 P18",
  ]);
});

test("only its own and the allowed origins are served, and only its own version", async () => {
  const path = `api/board?id=${ids.allTime}`;
  expect((await ask(path, { origin: new URL(server.url).origin })).status).toBe(200);
  const allowed = await ask(path, { origin: "https://games.example" });
  expect([allowed.status, allowed.headers.get("access-control-allow-origin")]).toEqual([200, "https://games.example"]);
  const other = await ask(path, { origin: "https://games.example.org" });
  expect([other.status, other.headers.get("access-control-allow-origin")]).toEqual([403, null]);
  expect(await (await ask(path, { [VERSION_HEADER]: "1" })).json()).toEqual({
    code: "otherVersion",
    parameters: [],
    message: "This page and the server are different versions of IceJump. Reload the page.",
  });
});

test("what is too large, damaged or gone is refused in words", async () => {
  await expect(client.post(createKey(), "Ida", "x".repeat(700_000))).rejects.toThrow("600 kB");
  await expect(client.post(createKey(), "Ida", stackText(4, "ida").slice(0, -3))).rejects.toThrow("cut short");
  await expect(client.recordingOf(1e12)).rejects.toThrow("no longer");
});

test("the operator removes a row and a name, with the server running and with it stopped", async () => {
  const { data } = server;
  const { stdout } = await icejump(["rows", "--name", "ann"], data);
  const [row] = stdout
    .split("\n")
    .find((line) => line.includes(ids.daily(earlier)))
    .split("\t");
  expect(await icejump(["remove", "--row", row], data)).toMatchObject({ status: 0 });
  expect(await rowsOf(ids.week(later))).toEqual([
    [1, "Bo", 6],
    [2, "Ann", 4],
  ]);
  expect(await icejump(["remove", "--row", row], data)).toMatchObject({
    status: 1,
    stderr: `icejump: There is no row ${row}.\n`,
  });

  await server.stop();
  expect(await icejump(["remove", "--name", "BO"], data)).toMatchObject({ status: 0 });
  await restart();
  expect(await rowsOf(ids.week(later))).toEqual([[1, "Ann", 4]]);
  await expect(client.post(createKey(), "Bo", stackText(2, "bo"))).rejects.toThrow("taken");
});

test("nothing acknowledged is lost to a stop or a kill", async () => {
  const before = await client.read(ids.allTime);
  expect(await restart("SIGINT")).toBe(0);
  expect(await client.read(ids.allTime)).toEqual(before);
  await client.post(createKey(), "Last", stackText(9, "last"));
  await restart("SIGKILL");
  expect(await rowsOf(ids.allTime)).toContainEqual([2, "Last", 9]);
});
