import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import { expect, onTestFinished, test } from "vitest";
import { releasedLevel } from "../pinned/released-levels";
import { BoardIds } from "../../src/online/boards";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { healthOf, icejump, rawSocket, joinRequest, serve, takeErrors, temporaryFolder, until } from "../served/server";

// The data folder that the released server left, with PGlite in it.

const RELEASED = JSON.parse(readFileSync("tests/pinned/released-2/server.json", "utf8"));
const LEVEL_BOARD = new BoardIds("stack", 2).level(releasedLevel("stack-1").level);

function releasedFolder() {
  const folder = temporaryFolder();
  execFileSync("tar", ["-xJf", "tests/pinned/released-2/server-data.tar.xz", "--no-same-owner", "-C", folder]);
  return folder;
}

function hashOfOldData(folder) {
  const [old, hash] = [join(folder, "database"), createHash("sha256")];
  for (const name of readdirSync(old, { recursive: true }).sort())
    hash.update(name).update(statSync(join(old, name)).isFile() ? readFileSync(join(old, name)) : "");
  return hash.digest("hex");
}

async function expectWhole({ url, boards }) {
  for (const [id, rows] of Object.entries(RELEASED.boards)) {
    for (const { name, key } of RELEASED.players) {
      const view = await boards.read(id.includes("/level/") ? LEVEL_BOARD : id, key);
      expect(view).toMatchObject({
        players: rows.length,
        rows: rows.map((row) => ({ ...row, isOwn: row.name === name })),
      });
    }
  }
  for (const { id, points } of (await boards.read("climb/2/all")).rows)
    expect(verify(readRecording(await boards.recordingOf(id))).recording.score).toBe(points);
  const socket = await rawSocket(url);
  await socket.ask(joinRequest(RELEASED.room, "Visitor"));
  expect(await socket.ask({ type: "league" })).toMatchObject({ value: RELEASED.league });
}

test("it opens whole and is left as it was, the operator is told when it can go, and it is converted only once", async () => {
  const data = releasedFolder();
  const hash = hashOfOldData(data);
  const first = await serve({ data });
  await expectWhole(first);
  expect(first.printed.output).toMatch(/Converting[^]*database is no longer used. Delete it/);
  await first.boards.deletePlayer(RELEASED.players[0].key);
  await first.stop();
  expect(hashOfOldData(data)).toBe(hash);

  for (const output of [/^(?!.*Converting).*no longer used/s, /^IceJump is at/]) {
    const server = await serve({ data });
    expect((await server.boards.read("stack/2/all")).players).toBe(5);
    expect(server.printed.output).toMatch(output);
    await server.stop();
    rmSync(join(data, "database"), { recursive: true, force: true });
  }
});

test("if the earlier release has used it since, the operator is not told to delete it, and can convert it again", async () => {
  const data = releasedFolder();
  await icejump(["rows"], data);
  const old = await PGlite.create(join(data, "database"));
  await old.exec("update players set name = 'Later' where name = 'Ada'");
  await old.close();
  const server = await serve({ data });
  await server.stop();
  expect(takeErrors(server)).toContain("may hold rows that this server lacks");
  expect(server.printed.output).not.toContain("Delete");
  rmSync(join(data, "icejump.sqlite"));
  expect((await icejump(["rows"], data)).stdout).toContain("Later");
});

test("a backup can be its first use", async () => {
  const [backup, data] = [join(temporaryFolder(), "backup"), temporaryFolder()];
  expect((await icejump(["backup", backup], releasedFolder())).stdout).toContain("board rows: 42, rooms: 1");
  await icejump(["restore", backup], data);
  await expectWhole(await serve({ data }));
});

test("a kill at any point of the conversion loses nothing", async () => {
  const [timed, start] = [releasedFolder(), performance.now()];
  await (await serve({ data: timed })).stop();
  const [duration, hash] = [performance.now() - start, hashOfOldData(timed)];
  const isThere = (pattern) => (data) => readdirSync(data).some((name) => pattern.test(name));
  const moments = [
    ...Array.from({ length: 10 }, (_, step) => (_data, elapsed) => elapsed > (duration * (step + 1)) / 10),
    isThere(/^converting/),
    isThere(/partial$/),
    isThere(/^icejump.sqlite$/),
  ];
  for (const isTime of moments) {
    const data = releasedFolder();
    const [starting, startedAt] = [icejump([], data), performance.now()];
    while (!isTime(data, performance.now() - startedAt)) await sleep(1);
    starting.child.kill("SIGKILL");
    await starting;
    const server = await serve({ data });
    await expectWhole(server);
    await server.stop();
    expect([hashOfOldData(data), readdirSync(data).filter((name) => /converting|partial/.test(name))]).toEqual([
      hash,
      [],
    ]);
    rmSync(data, { recursive: true });
  }
});

test("it is not converted while the released server runs, but is after that was killed", async () => {
  const data = releasedFolder();
  const lock = join(data, "database.lock");
  mkdirSync(lock);
  const touching = setInterval(() => utimesSync(lock, new Date(), new Date()), 5000);
  onTestFinished(() => clearInterval(touching));
  expect(await icejump([], data)).toMatchObject({ status: 1, stderr: expect.stringContaining("An earlier release") });
  clearInterval(touching);
  await expectWhole(await serve({ data }));
});

test("a damaged one is named, and no empty database takes its place", async () => {
  const data = releasedFolder();
  const control = join(data, "database/global/pg_control");
  const sound = readFileSync(control);
  writeFileSync(control, "");
  const server = await serve({ data });
  expect([await healthOf(server), existsSync(join(data, "icejump.sqlite"))]).toEqual([503, false]);
  writeFileSync(control, sound);
  await until(async () => (await healthOf(server)) === 200);
  await expectWhole(server);
  expect(takeErrors(server)).toContain("replace it with a backup");
});

test("one that was killed before it had tables is empty", async () => {
  const data = temporaryFolder();
  await (await PGlite.create(join(data, "database"))).close();
  expect(await icejump(["rows"], data)).toMatchObject({ status: 0, stdout: "row\tboard\tpoints\tname\n" });
});
