import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { afterAll, assert, inject, vi } from "vitest";
import { record } from "../../scripts/record";
import { BotPlayer } from "../../scripts/room-bot";
import { startServer } from "../../scripts/server";
import { BoardsClient } from "../../src/client/boards-client";
import { createKey } from "../../src/client/identity";
import { LinksClient } from "../../src/client/links-client";
import { ShelfClient } from "../../src/client/shelf-client";
import { stack } from "../../src/games/stack/rules";
import { VERSION } from "../../src/online/protocol";
import { writeRecording } from "../../src/recording/write";
import { createDatabase } from "../release/postgres";

// Real `icejump` processes on loopback, and simulated players for them. All are cleared away after the file's tests.

export const command = inject("command");
const [servers, players, folders] = [[], [], []];

afterAll(async () => {
  for (const player of players) player.close();
  await Promise.all(servers.map((server) => server.stop()));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  assert.deepEqual(servers.map(({ printed }) => printed.errors).filter(Boolean), []);
});

export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "icejump-")));
  return folders.at(-1);
}

/** Where a new server keeps its data: a folder or, in the project that repeats these tests, a database's URL. */
export async function newData() {
  return inject("postgres") ? createDatabase(inject("postgres")) : temporaryFolder();
}

export const isUrl = (data) => data.includes("://");
const wordsFor = (data) => (isUrl(data) ? [] : ["--data", data]);
const envFor = (data) => ({ DATABASE_URL: isUrl(data) ? data : "" });

export async function serve({ data, words = [], env } = {}) {
  data ??= await newData();
  const server = await startServer(command, [...wordsFor(data), ...words], { env: { ...envFor(data), ...env } });
  servers.push(server);
  return Object.assign(server, {
    data,
    boards: new BoardsClient(server.url),
    links: new LinksClient(server.url),
    shelf: new ShelfClient(server.url),
  });
}

/** Gives the errors that a server has logged. Any that are not taken fail the file's tests. */
export function takeErrors({ printed }) {
  const { errors } = printed;
  printed.errors = "";
  return errors;
}

/** Runs the command to its end. The promise also has the `child` process. */
export function icejump(words, data, env = {}) {
  let child;
  const ended = new Promise((done) => {
    const options = { env: { ...process.env, PORT: "0", ...envFor(data), ...env } };
    child = execFile(process.execPath, [command, ...words, ...wordsFor(data)], options, (error, stdout, stderr) =>
      done({ status: error?.code ?? error?.signal ?? 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

export const healthOf = async ({ url }) => (await fetch(`${url}health`)).status;

export async function joinBot(url, code, name, options) {
  const bot = await BotPlayer.join(url, code, typeof name === "string" ? { name } : name, options);
  players.push(bot);
  return bot;
}

/** A socket that can say anything. `headers` go with its handshake. */
export async function rawSocket(url, { version = VERSION, headers, transport = "websocket" } = {}) {
  const options = { path: "/api/socket", transports: [transport], forceNew: true, reconnection: false };
  const socket = io(url, { ...options, auth: { version }, extraHeaders: headers });
  players.push(socket);
  await new Promise((resolve, reject) => socket.once("connect", resolve).once("connect_error", reject));
  return Object.assign(socket, { ask: (request) => socket.emitWithAck("request", request) });
}

export function joinRequest(code, name, changes = {}) {
  const profile = { name, character: "", outfit: "", isScreen: false };
  return {
    type: "join",
    code,
    mayCreate: false,
    credential: createKey(),
    tab: createKey(),
    profile,
    round: null,
    ...changes,
  };
}

/** Rounds go by the real clock. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 20 });

export const matchOf = (bot) => bot.client.room.match;

export async function startMatch({ client }, settings = {}) {
  await client.request({
    type: "configure",
    settings: { mode: "stack", level: null, rounds: 1, seconds: 90, ...settings },
  });
  await client.request({ type: "start" });
  await until(() => client.room.match?.isOver === false);
}

/** A run of Stack that is lost at a score. Each `delay`, in ticks, gives other inputs. */
export function stackRun(score, seed, { delay = 0, ...options } = {}) {
  const play = (run) => {
    const { block, canJump, score: reached } = run.players[0];
    return Number(reached < score && canJump && block !== null && block.age >= block.centreTap + 8 + delay);
  };
  return record(stack, seed, () => false, { play, ...options });
}

export const stackText = (...words) => writeRecording(stackRun(...words));

/** A short level of Stack. Each `variant` plays differently. */
export function ownLevel(variant, fields = {}) {
  const blocks = [1, -1, 1].map((side, i) => ({ side, speed: 4 + (i === 0 ? variant / 100 : 0), width: 1.6 }));
  return { version: 2, ruleset: 2, title: `Level ${variant}`, blocks, ...fields };
}

/** The text of a run that finishes such a level. */
export const finishOf = (level, options) => stackText(Infinity, "", { level, ...options });
