import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { createKey } from "../../src/client/identity";
import { BoardIds } from "../../src/online/boards";
import { healthOf, icejump, joinBot, serve, stackText, takeErrors, temporaryFolder, until } from "./server";

// One node and its data folder: who may open it, backups, and what happens when it cannot be used.

const { allTime } = new BoardIds("stack", 2);
const fileIn = (folder) => join(folder, "icejump.sqlite");
const post = ({ boards }, name, score = 2) => boards.post(createKey(), name, stackText(score, name));
const namesOn = async ({ boards }) => (await boards.read(allTime)).rows.map(({ name }) => name);
const refusal = (words) => ({ status: 1, stderr: expect.stringContaining(words) });

function dump(folder) {
  const database = new Libsql(fileIn(folder));
  const tables = database.prepare("select name from sqlite_master where type = 'table'").all();
  return Object.fromEntries(tables.map(({ name }) => [name, database.prepare(`select * from ${name}`).all()]));
}

test("while a server lives, even suspended, a second and a restore are refused, and the other commands work", async () => {
  const first = await serve();
  const { data } = first;
  const backup = join(temporaryFolder(), "backup");
  for (const name of ["Ann", "Bo"]) await post(first, name);
  first.process.kill("SIGSTOP");
  onTestFinished(() => first.process.kill("SIGCONT"));
  expect(await icejump([], data)).toMatchObject(refusal("Another IceJump is using it"));
  expect(await icejump(["backup", backup], data)).toMatchObject({ status: 0 });
  expect(await icejump(["restore", backup], data)).toMatchObject(refusal("Another IceJump is using it"));
  expect(await icejump(["remove", "--name", "Bo"], data)).toMatchObject({ status: 0 });
  expect((await icejump(["rows"], data)).stdout).toBe("row\tboard\tpoints\tname\n1\tstack/2/all\t2\tAnn\n");

  first.process.kill("SIGCONT");
  await post(first, "Cy");
  await first.stop("SIGKILL");
  expect(await namesOn(await serve({ data }))).toEqual(["Ann", "Cy"]);
});

test("a backup taken while a server runs comes back whole, and what it replaces is kept", async () => {
  const server = await serve();
  const { data } = server;
  const backup = join(temporaryFolder(), "my backup #1?.db");
  await post(server, "Ann");
  await icejump(["backup", backup], data);
  await post(server, "Bo");
  await (await joinBot(server.url, "CLASS", "Ann")).client.request({ type: "lock", isLocked: true });
  const before = dump(data);
  expect((await icejump(["backup", backup], data)).stdout).toContain("board rows: 2, rooms: 1");
  await post(server, "Later");
  await server.stop("SIGKILL");

  const elsewhere = join(temporaryFolder(), "new");
  for (const folder of [elsewhere, data]) {
    expect(await icejump(["restore", backup], folder)).toMatchObject({ status: 0 });
    expect(dump(folder)).toEqual(before);
  }
  const replaced = fileIn(
    join(
      data,
      readdirSync(data).find((name) => name.startsWith("replaced-")),
    ),
  );
  await icejump(["restore", replaced], data);
  expect(await namesOn(await serve({ data }))).toEqual(["Ann", "Bo", "Later"]);
  expect([backup, fileIn(data)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
});

test("a backup overwrites no other file, and a restore takes nothing but a whole backup", async () => {
  const server = await serve();
  const { data } = server;
  await post(server, "Ann");
  await server.stop();
  const at = (
    (folder) => (name) =>
      join(folder, name)
  )(temporaryFolder());
  await icejump(["backup", at("good")], data);
  writeFileSync(at("text"), "My homework");
  writeFileSync(at("empty"), "");
  writeFileSync(at("short"), readFileSync(at("good")).subarray(0, -5000));
  new Libsql(at("foreign")).exec("create table players (id)");
  cpSync(at("good"), at("newer"));
  new Libsql(at("newer")).exec("insert into kysely_migration values ('999 later', '2099-01-01')");

  for (const [words, reason, folder = data] of [
    [["backup", at("text")], "is not a backup"],
    [["backup", at("foreign")], "is not a backup"],
    [["backup", fileIn(data)], "own file"],
    [["backup", fileIn(temporaryFolder())], "own file"],
    [["backup", at("no/such")], "no folder"],
    [["backup", at("good")], "There is none", at("mistyped")],
    [["restore", at("missing")], "no such file"],
    ...["text", "empty", "short", "foreign"].map((name) => [["restore", at(name)], "is damaged, or is not"]),
    [["restore", at("newer")], "newer IceJump"],
  ])
    expect(await icejump(words, folder), `${words}`).toMatchObject(refusal(reason));
  expect([readFileSync(at("text"), "utf8"), existsSync(at("mistyped"))]).toEqual(["My homework", false]);
  expect(dump(data).entries).toHaveLength(1);
  expect(await icejump(["backup", at("good")], "postgres://127.0.0.1/none")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("pg_dump"),
  });
});

test("after a clean stop the one file has everything", async () => {
  const server = await serve();
  await post(server, "Ann");
  await server.stop();
  const data = temporaryFolder();
  cpSync(fileIn(server.data), fileIn(data));
  expect(await namesOn(await serve({ data }))).toEqual(["Ann"]);
});

test.for([
  ["is damaged", "icejump restore", (data) => writeFileSync(fileIn(data), "x".repeat(9000)), fileIn],
  ["is a file", "Choose another place", (data) => (rmSync(data, { recursive: true }), writeFileSync(data, "")), String],
])(
  "with data that %s, the game is served, health is 503, and mending it is enough",
  async ([, remedy, spoil, culprit]) => {
    const data = temporaryFolder();
    spoil(data);
    const server = await serve({ data });
    expect([(await fetch(server.url)).status, await healthOf(server)]).toEqual([200, 503]);
    await expect(post(server, "Ann")).rejects.toMatchObject({
      status: 503,
      message: expect.not.stringContaining(data),
    });
    rmSync(culprit(data));
    await until(async () => (await healthOf(server)) === 200);
    await post(server, "Ann");
    const errors = takeErrors(server);
    expect(errors).toContain(remedy);
    expect(errors.trim().split("\n")).toHaveLength(1);
  },
);

test("once a damaged page has been met, health stays at 503, and a restore mends it", async () => {
  const first = await serve();
  const [{ data }, backup] = [first, join(temporaryFolder(), "backup")];
  await post(first, "Ann");
  await icejump(["backup", backup], data);
  await first.stop();
  const [{ rootpage }] = new Libsql(backup).prepare("select rootpage from sqlite_master where name = 'entries'").all();
  writeFileSync(fileIn(data), readFileSync(backup).fill(255, (rootpage - 1) * 4096, rootpage * 4096));
  const second = await serve({ data });
  await expect(namesOn(second)).rejects.toMatchObject({ status: 503 });
  expect([await healthOf(second), await healthOf(second)]).toEqual([503, 503]);
  await second.stop();
  expect(takeErrors(second)).toContain("icejump restore");
  await icejump(["restore", backup], data);
  expect(await namesOn(await serve({ data }))).toEqual(["Ann"]);
});

test("a server whose file is deleted acknowledges nothing more", async () => {
  const server = await serve();
  rmSync(server.data, { recursive: true });
  await expect(post(server, "Ann")).rejects.toMatchObject({ status: 503 });
  expect(await healthOf(server)).toBe(503);
  await server.stop();
  expect(takeErrors(server)).toContain("has been deleted");
});

test("while the database is held up, health says so, the rooms' thread goes on, and then all recovers", async () => {
  const server = await serve();
  const { client } = await joinBot(server.url, "CLASS", "Ann");
  const other = new Libsql(fileIn(server.data));
  other.exec("begin immediate");
  const posting = post(server, "Ann").catch(({ status }) => status);
  const health = healthOf(server);
  const firstToAnswer = await Promise.race([health, client.request({ type: "time" }).then(() => "room")]);
  expect([firstToAnswer, await health, await posting]).toEqual(["room", 503, 503]);
  other.exec("rollback");
  await client.request({ type: "lock", isLocked: true });
  expect(JSON.parse(dump(server.data).rooms[0].state).isLocked).toBe(true);
  await post(server, "Ann");
  expect(await healthOf(server)).toBe(200);
  expect(takeErrors(server)).toContain("Another process is writing");
});

test("PORT is the port unless --port is given, and a wrong one is named", async () => {
  const taken = new URL((await serve()).url).port;
  expect(await icejump([], temporaryFolder(), { PORT: taken })).toMatchObject(refusal(`Port ${taken} is taken`));
  expect(await healthOf(await serve({ env: { PORT: taken } }))).toBe(200);
  expect(await icejump([], temporaryFolder(), { PORT: "http" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("PORT must be from 0 to 65535"),
  });
});
