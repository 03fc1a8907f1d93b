import { beforeAll, expect, test } from "vitest";
import { largeLevelRun } from "../../scripts/large-level";
import { record } from "../../scripts/record";
import { createKey } from "../../src/client/identity";
import { stack } from "../../src/games/stack/rules";
import { VERSION, VERSION_HEADER } from "../../src/online/protocol";
import { writeRecording } from "../../src/recording/write";
import { TICKS_PER_SECOND } from "../../src/simulation/time";
import { joinRequest, rawSocket, serve, stackText } from "./server";

// Who is served first, and who is refused, when one user sends all that they can. `npm run bench` has the times.

let server;
beforeAll(async () => void (server = await serve({ words: ["--trust-proxy"] })));

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

async function postFrom(address, recording, key = createKey()) {
  const response = await fetch(`${server.url}api/runs`, {
    method: "POST",
    headers: {
      [VERSION_HEADER]: String(VERSION),
      authorization: `Bearer ${key}`,
      "content-type": "application/json",
      "x-forwarded-for": address,
    },
    body: JSON.stringify({ name: key.slice(0, 20), recording }),
  });
  return { status: response.status, ...(await response.json()) };
}

test("while 50 in a room send 95 profiles each, another room and their own host are answered first", async () => {
  const [host, ...flooders] = await Promise.all(times(50, () => rawSocket(server.url)));
  for (const socket of [host, ...flooders]) await socket.ask(joinRequest("FLOOD", "Sam", { mayCreate: true }));
  let answered = 0;
  for (const [player, socket] of flooders.entries()) {
    for (let i = 0; i < 95; i++)
      socket.emit("request", { type: "profile", profile: joinRequest("", `${player} ${i}`).profile }, () => answered++);
  }
  const other = await rawSocket(server.url);
  expect((await other.ask(joinRequest(null, "Ann", { mayCreate: true }))).value.seat).toBe(1);
  expect(await host.ask({ type: "lock", isLocked: true })).toEqual({});
  expect(answered).toBeLessThan((49 * 95) / 2);
  for (const socket of flooders) socket.close();
});

test("requests that are refused without a pause do not keep a room from being stored", async () => {
  const sockets = await Promise.all(times(40, () => rawSocket(server.url)));
  for (const socket of sockets) await socket.ask(joinRequest("REFUSED", "Sam", { mayCreate: true }));
  const [host, leaver, ...flooders] = sockets;
  let isAway = false;
  host.on("room", ({ seats }) => (isAway = seats[1].isAway));
  const flood = flooders.map(async (socket) => {
    for (let i = 0; i < 90 && !isAway; i++) await socket.ask({ type: "start" });
    return isAway;
  });
  await flooders[0].ask({ type: "start" });
  leaver.close();
  expect(await Promise.all(flood)).not.toContain(false);
});

test("of two joins for one seat in one batch, only one keeps it", async () => {
  const seat = joinRequest("TWICE", "Ann", { mayCreate: true });
  const sockets = await Promise.all(times(8, () => rawSocket(server.url)));
  await Promise.all(sockets.map((socket) => socket.ask(seat)));
  const answers = await Promise.all(sockets.map((socket) => socket.ask({ type: "league" })));
  expect(answers.filter(({ value }) => value)).toHaveLength(1);
});

test("a flood of long runs is refused to its sender alone, and holds up no ordinary run, even from that address", async () => {
  const [key, long] = [
    createKey(),
    writeRecording(record(stack, "long", ({ tick }) => tick === 3600 * TICKS_PER_SECOND)),
  ];
  const flood = times(200, () => postFrom("10.0.0.1", long, key));
  await Promise.race(flood);
  const honest = await Promise.all([
    postFrom("10.0.0.1", stackText(3, "classmate")),
    postFrom("10.0.0.2", stackText(3, "elsewhere")),
    postFrom("10.0.0.2", long, key),
  ]);
  expect(honest.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(new Set((await Promise.all(flood)).map(({ status }) => status))).toEqual(new Set([200, 429]));
});

test("a school of 500 behind one address can all post at once", async () => {
  const outcomes = await Promise.all(
    times(500, (i) => stackText(3, `pupil ${i}`)).map((run) => postFrom("10.0.0.3", run)),
  );
  expect(outcomes.filter(({ status }) => status !== 200)).toEqual([]);
});

test("an address that fills its allowance with large levels is told so, and others can still post them", async () => {
  const run = largeLevelRun(0);
  // It has too few inputs to be refused as a copy.
  const outcomes = [];
  while (outcomes.length < 60 && outcomes.at(-1)?.status !== 429) outcomes.push(await postFrom("10.0.0.4", run));
  expect(outcomes.at(-1).message).toContain("as many runs of over 20 kB");
  expect((outcomes.length - 1) * run.length).toBeLessThan(25e6);
  expect([
    (await postFrom("10.0.0.5", run)).status,
    (await postFrom("10.0.0.4", stackText(3, "small"))).status,
  ]).toEqual([200, 200]);
});

test("polling is refused to other sites in words that they can read, and by script tags", async () => {
  const headers = { origin: "https://other.example" };
  await expect(rawSocket(server.url, { headers, transport: "polling" })).rejects.toThrow("--allow-origin");
  const handshake = (more) => fetch(`${server.url}api/socket/?EIO=4&transport=polling${more}`, { headers });
  expect((await handshake("")).headers.get("access-control-allow-origin")).toBe(headers.origin);
  expect((await handshake("&j=0")).status).toBe(403);
});
