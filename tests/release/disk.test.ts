import { execFileSync, spawn } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { whenServing } from "../../scripts/server";
import { BoardsClient } from "../../src/client/boards-client";
import { createKey } from "../../src/client/identity";
import { BoardIds } from "../../src/online/boards";
import {
  command,
  healthOf,
  joinBot,
  matchOf,
  serve,
  stackText,
  startMatch,
  takeErrors,
  temporaryFolder,
  until,
} from "../served/server";

const { allTime } = new BoardIds("stack", 2);
const post = (boards, name) => boards.post(createKey(), name, stackText(2, name));

test("a post is synced to disk before it is acknowledged, and the rooms' thread never touches the data", async () => {
  const [data, trace] = [temporaryFolder(), join(temporaryFolder(), "trace")];
  const calls = "trace=execve,fsync,fdatasync,pread64,pwrite64,write,writev";
  const words = ["-f", "-y", "-o", trace, "-e", calls, process.execPath, command, "--port", "0", "--data", data];
  const strace = spawn("strace", words, { env: { ...process.env, DATABASE_URL: "" }, detached: true });
  const { url } = await whenServing(strace);
  onTestFinished(() => process.kill(-strace.pid, "SIGKILL"));
  for (let i = 0; i < 5; i++) await post(new BoardsClient(url), `Player ${i}`);
  await joinBot(url, "CLASS", "Ann");

  const lines = readFileSync(trace, "utf8").split("\n");
  const [mainThread] = lines[0].split(" ");
  const letterOf = (line) => {
    if (line.includes("HTTP/1.1 200")) return "a";
    return line.includes("icejump.sqlite-wal")
      ? line.includes("sync(")
        ? "s"
        : line.includes("pwrite")
          ? "w"
          : ""
      : "";
  };
  // Each answer comes after writes to the log, and a sync after the last of them.
  expect(lines.map(letterOf).join("")).toMatch(/^([ws]*wsa){5}[ws]*$/);
  expect(lines.filter((line) => line.startsWith(`${mainThread} `) && line.includes(`<${data}`))).toEqual([]);
});

test("a full disk gives errors and a health of 503, a round goes on, and then all recovers by itself", async () => {
  const server = await serve();
  const { boards, data } = server;
  const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
  const bots = [await joinBot(server.url, "FULL", "Ann"), await joinBot(server.url, "FULL", "Bo")];
  await startMatch(bots[0], { seconds: 15 });
  limitFiles(statSync(join(data, "icejump.sqlite-wal")).size + 200_000);
  let stored = 0;
  await until(() =>
    post(boards, `Player ${stored}`).then(
      () => void stored++,
      ({ status }) => status === 503,
    ),
  );
  expect([await healthOf(server), (await boards.read(allTime)).players]).toEqual([503, stored]);
  limitFiles(1);
  await until(() => bots[0].timeline?.run.tick === 1800);
  expect(bots[1].client.streamOf(bots[0].client.seat).log.length).toBeGreaterThan(5);
  expect(await healthOf(server)).toBe(503);

  limitFiles("unlimited");
  expect(await healthOf(server)).toBe(200);
  await post(boards, "After");
  await until(() => matchOf(bots[0]).isOver);
  expect(Object.values(matchOf(bots[0]).round.results).map(({ end }) => end)).toEqual(["survived", "survived"]);
  await server.stop("SIGKILL");
  expect(takeErrors(server)).toContain("has space");
  expect((await (await serve({ data })).boards.read(allTime)).players).toBe(stored + 1);
});

test("kills in the middle of posting lose no row that was acknowledged", async () => {
  const data = temporaryFolder();
  const acknowledged = [];
  for (let round = 0; round < 8; round++) {
    const server = await serve({ data });
    const posts = Array.from({ length: 40 }, async (_, i) => {
      const [key, name] = [createKey(), `Player ${round} ${i}`];
      await server.boards.post(key, name, stackText(2, name));
      if (acknowledged.push(key) % 11 === 0) server.process.kill("SIGKILL");
    });
    await Promise.allSettled(posts);
    await server.stop("SIGKILL");
  }
  const { boards } = await serve({ data });
  expect(acknowledged.length).toBeGreaterThan(40);
  for (const key of acknowledged)
    expect((await boards.read(allTime, key)).rows).toContainEqual(expect.objectContaining({ isOwn: true }));
});
