import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { beforeAll, expect, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { createKey } from "../../src/client/identity";
import { BoardIds } from "../../src/online/boards";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { query } from "../release/postgres";
import { isUrl, joinBot, newData, serve, stackText } from "./server";

// A database that the released server filled, in each of its two forms. One level is on it under three titles and hints.

const DUMP = readFileSync("tests/pinned/released-2/postgres.sql", "utf8");
const [ANN, BO] = ["a".repeat(32), "b".repeat(32)];
const ids = new BoardIds("stack", 2);
const { level } = findLevel("stack-1");
let server;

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

test("names stay taken, removed ones too, and copies of stored runs are still refused", async () => {
  const { boards } = server;
  for (const name of ["ann", "Rude"])
    await expect(boards.post(createKey(), name, stackText(2, name))).rejects.toThrow("taken");
  for (const board of [ids.allTime, ids.level(level)]) {
    const copy = await boards.recordingOf((await boards.read(board)).rows[0].id);
    await expect(boards.post(createKey(), "Eve", copy)).rejects.toThrow("a copy");
  }
});

test("a room keeps its league", async () => {
  const { client } = await joinBot(server.url, "CLASS", "Ann", { key: ANN });
  expect(await client.request({ type: "league" })).toEqual([
    { name: "Ann", points: 2, matches: 1, wins: 1 },
    { name: "Bo", points: 1, matches: 1, wins: 0 },
  ]);
});

test("a new row gets a number that no deleted row had, and a deletion is counted", async () => {
  await server.boards.post(createKey(), "New", stackText(7, "new"));
  await server.boards.deletePlayer(BO);
  expect(await viewOf(ids.allTime)).toEqual([3, "#17 1 New 7", "#10 2 さくら 6", "#1 3 Ann 5"]);
});
