import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { beforeAll, expect, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { releasedLevel } from "../pinned/released-levels";
import { createKey } from "../../src/client/identity";
import { BoardIds } from "../../src/online/boards";
import { foldName } from "../../src/online/names";
import { digest } from "../../src/server/digest";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { query } from "../release/postgres";
import { icejump, isUrl, joinBot, matchOf, newData, serve, stackRun, stackText, startMatch, until } from "./server";

// A database that the released server filled, in each of its two forms. One level is on it under three titles and hints.

const RELEASED = readFileSync("tests/pinned/released-2/postgres.sql", "utf8");
const [ANN, BO] = ["a".repeat(32), "b".repeat(32)];
const ids = new BoardIds("stack", 2);
const { level } = releasedLevel("stack-1");
let server;

/** A copy of the released room, stopped in the first of two rounds. Ann has finished, and Bo has a checkpoint. */
function roomInMidRound(code, mode, level) {
  const room = JSON.parse(/INTO public.rooms VALUES \('CLASS', 13, '(.*?)', '/.exec(RELEASED)[1]);
  const settings = { ...room.settings, mode, level, rounds: 2 };
  const results = { 1: { score: 174, perfects: 0, ticks: 3000, end: "finished" } };
  const round = { ...room.match.round, startsAt: Date.now() - 60_000, endedAt: null, results };
  const standings = room.match.standings.map((standing) => ({ ...standing, points: 0, score: 0 }));
  const state = {
    ...room,
    code,
    settings,
    isLocked: false,
    match: { settings, standings, round, isOver: false },
    checkpoints: { 2: { result: { score: 193, perfects: 0, ticks: 2000, end: "cut" }, inputsDigest: "" } },
  };
  return `INSERT INTO public.rooms VALUES ('${code}', 13, '${JSON.stringify(state)}', now());`;
}

const RUN_OF_GONE_GAME = writeRecording({ ...stackRun(2, "", { level }), mode: "gone" });
/** That release took these: an obscene name, a blank one, and one that looks like Ann. */
const KEPT_NAMES = ["Shithead", "\u2800", "\u0410nn"];
const DUMP = `${RELEASED}
SET search_path = public;
${roomInMidRound("MIDWAY", "climb", "climb-1")}
${roomInMidRound("GONE", "gone", "gone-1")}
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES
  ${KEPT_NAMES.map((name, i) => `(${90 + i}, '${digest(String(i).repeat(32))}', '${name}', '${foldName(name)}')`)};
INSERT INTO public.entries VALUES (3, 'gone/1/level/${"0".repeat(32)}', 3, 5, '${RUN_OF_GONE_GAME}');
INSERT INTO public.entries VALUES (4, 'gone/1/daily/2027-01-02', 3, 5, '${RUN_OF_GONE_GAME}');
`;

beforeAll(async () => {
  const data = await newData();
  if (isUrl(data)) await query(data, DUMP);
  else {
    const old = await PGlite.create(join(data, "database"));
    await old.exec(DUMP);
    await old.close();
  }
  server = await serve({ data });
});

async function viewOf(board, key) {
  const { players, rows } = await server.boards.read(board, key);
  return [
    players,
    ...rows.map(({ id, rank, name, points, isOwn }) => `#${id} ${rank} ${name}${isOwn ? "*" : ""} ${points}`),
  ];
}

test("rows keep their numbers, ranks, owners and runs", async () => {
  expect(await viewOf(ids.allTime, ANN)).toEqual([3, "#7 1 Bo 6", "#10 1 さくら 6", "#1 3 Ann* 5"]);
  expect(await viewOf(ids.daily("2027-01-03"), BO)).toEqual([2, "#8 1 Bo* 6", "#5 2 Ann 4"]);
  expect(await viewOf(ids.week("2027-01-03"))).toEqual([2, "#6 1 Ann 9", "#9 2 Bo 6"]);
  for (const { id, points } of (await server.boards.read(ids.allTime)).rows)
    expect(verify(readRecording(await server.boards.recordingOf(id))).recording.score).toBe(points);
});

test("a level's boards become one, with each player's best", async () => {
  expect(await viewOf(ids.level(level), ANN)).toEqual([
    3,
    "#12 1 Bo 8589934606",
    "#13 1 Ann* 8589934606",
    "#15 3 さくら 4294967296",
  ]);
});

test("names stay taken, removed ones too, and the copy of a long stored run is still refused", async () => {
  const { boards } = server;
  for (const name of ["ann", "Rude"])
    await expect(boards.post(createKey(), name, stackText(2, name))).rejects.toThrow("taken");
  const copy = await boards.recordingOf((await boards.read(ids.level(level))).rows[0].id);
  await expect(boards.post(createKey(), "Eve", copy)).rejects.toThrow("a copy");
});

test("a room keeps its league", async () => {
  const { client } = await joinBot(server.url, "CLASS", "Ann", { key: ANN });
  expect(await client.request({ type: "league" })).toMatchObject([
    { name: "Ann", points: 2, matches: 1, wins: 1 },
    { name: "Bo", points: 1, matches: 1, wins: 0 },
  ]);
});

test("a match that was under way is ranked from its stored results, and goes on", async () => {
  const ann = await joinBot(server.url, "MIDWAY", "Ann", { key: ANN, level: findLevel("climb-1").level });
  await until(() => matchOf(ann).standings[0].points > 0);
  expect(matchOf(ann).standings).toMatchObject([
    { name: "Ann", points: 2, score: 174 },
    { name: "Bo", points: 1, score: 193 },
  ]);
  await ann.client.request({ type: "start" });
  await until(() => matchOf(ann).round.number === 2);
});

test("a room of a game that the build does not have can play another", async () => {
  const ann = await joinBot(server.url, "GONE", "Ann", { key: ANN });
  expect(ann.client.room).toMatchObject({ match: null, settings: { mode: "stack", level: null } });
  await startMatch(ann);
});

test("rows of a game that the build does not have are kept, and the operator can list and remove them", async () => {
  await expect(server.boards.read("gone/1/all")).rejects.toMatchObject({ status: 400 });
  expect(await server.boards.recordingOf(3)).toBe(RUN_OF_GONE_GAME);
  expect((await icejump(["rows"], server.data)).stdout).toContain("gone/1/level/");
  expect(await icejump(["remove", "--row", "4"], server.data)).toMatchObject({ status: 0 });
});

test("a new row gets a number that no deleted row had, and a deletion is counted", async () => {
  await server.boards.post(createKey(), "New", stackText(7, "new"));
  await server.boards.deletePlayer(BO);
  expect(await viewOf(ids.allTime)).toEqual([3, "#17 1 New 7", "#10 2 さくら 6", "#1 3 Ann 5"]);
});

test("names that today's rules would refuse stay their players' own, and the operator can remove each alone", async () => {
  const { boards, data } = server;
  const board = new BoardIds("stack", 1).allTime;
  const namesOn = async (id) => (await boards.read(id)).rows.map(({ name }) => name);
  for (const [i, name] of KEPT_NAMES.entries())
    await boards.post(String(i).repeat(32), i === 1 ? undefined : name, stackText(2, name, { ruleset: 1 }));
  expect(await namesOn(board)).toEqual(KEPT_NAMES);
  for (const name of KEPT_NAMES) expect(await icejump(["remove", "--name", name], data)).toMatchObject({ status: 0 });
  expect([await namesOn(board), await namesOn(ids.allTime)]).toEqual([[], ["New", "さくら", "Ann"]]);
  await joinBot(server.url, "CLASS", "Ann", { key: ANN });
  await expect(boards.post(createKey(), "Rud\u0435", stackText(2, "ban"))).rejects.toThrow("taken");
});
