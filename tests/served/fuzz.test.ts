import { beforeAll, expect, test } from "vitest";
import { createKey } from "../../src/client/identity";
import { VERSION, VERSION_HEADER } from "../../src/online/protocol";
import { fc } from "../seeded";
import { joinBot, joinRequest, matchOf, rawSocket, serve, stackText, startMatch, until } from "./server";

let server;
beforeAll(async () => void (server = await serve({ words: ["--trust-proxy"] })));

const anything = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.constantFrom(0, 1, 2, -1, 1.5, 2 ** 53, "__proto__", "constructor", "\0", "\ud800", Buffer.from("bytes")),
);
/** The value itself or, now and then, with any of its parts swapped for anything. */
function spoiled(value) {
  const parts = Array.isArray(value)
    ? fc.tuple(...value.map(spoiled))
    : value?.constructor === Object
      ? fc.record(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, spoiled(part)])))
      : fc.constant(value);
  return fc.oneof({ weight: 7, arbitrary: parts }, anything);
}

test("no message crashes the server, reaches another room, or acts for another player", async () => {
  const [host, bystander] = [
    await joinBot(server.url, "TARGET", "Host"),
    await joinBot(server.url, "OTHER", "Bystander"),
  ];
  await startMatch(host, { seconds: 300 });
  const { id: round } = matchOf(host).round;
  const before = structuredClone(bystander.client.room);
  const foreign = { code: "OTHER", room: "OTHER", seat: host.client.seat };
  const profile = { name: "Mallory", character: "seal", outfit: "", isScreen: false };
  const requests = [
    ...["time", "league", "start", "stop", "leave", "remove", "find", "handOver", "removed"].map((type) => ({
      type,
      ...foreign,
    })),
    ...["letBack", "removeFromLeague"].map((type) => ({ type, player: "x", ...foreign })),
    { type: "lock", isLocked: true, ...foreign },
    { type: "profile", profile, ...foreign },
    { type: "configure", settings: { mode: "climb", level: "climb-1", rounds: 9, seconds: 10 }, ...foreign },
    joinRequest("TARGET", "Host"),
  ];
  const message = fc.oneof(
    { weight: 6, arbitrary: fc.oneof(...requests.map(spoiled)).map((request) => ["request", request]) },
    { weight: 3, arbitrary: spoiled([round, [50, 0, 129, 1281]]).map((words) => ["report", ...[words].flat()]) },
    fc.tuple(fc.constantFrom("room", "inputs", "changed", "resend", "alive", "error", "request"), anything, anything),
    fc.tuple(
      fc.constant("raw"),
      fc.oneof(fc.string(), fc.constantFrom("0/admin,", "2[]", '2[{"toString":1}]', "51-[", "3", "0")),
    ),
  );
  const seat = joinRequest("TARGET", "Mallory");
  let [address, answered] = [0, 0];

  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 4, maxLength: 20 }), async (messages) => {
      const socket = await rawSocket(server.url, { headers: { "x-forwarded-for": `10.0.0.${address++}` } });
      const closed = new Promise((done) => socket.on("disconnect", done));
      await socket.ask(seat);
      for (const [name, ...words] of messages) {
        if (name === "raw") socket.io.engine?.write(words[0]);
        else if (name !== "request" || words.length > 1) socket.emit(name, ...words);
        else if (
          await Promise.race([
            socket.ask(words[0]).then(
              () => true,
              () => false,
            ),
            closed.then(() => false),
          ])
        )
          answered++;
        if (!socket.connected) break;
      }
      if (socket.connected) await Promise.race([socket.ask({ type: "leave" }).catch(() => {}), closed]);
      socket.close();
    }),
    { numRuns: 200, endOnFailure: true },
  );

  expect(answered).toBeGreaterThan(200);
  expect(bystander.client.room).toEqual(before);
  const { room } = host.client;
  expect(room).toMatchObject({ host: host.client.seat, isLocked: false, settings: { mode: "stack", seconds: 300 } });
  expect(room.seats[0]).toMatchObject({ name: "Host", character: "penguin" });
  await until(() => host.client.streamOf(host.client.seat).log.length > 0);
  const echo = host.client.streamOf(host.client.seat).log;
  expect([echo, room.match.round.results[host.client.seat]]).toEqual([
    host.timeline.log.slice(0, echo.length),
    undefined,
  ]);
  expect(server.printed.errors).toBe("");
});

test("no request to the boards is a server error", async () => {
  const request = fc.record({
    method: fc.constantFrom("GET", "POST", "POST", "DELETE"),
    path: fc.oneof(
      {
        weight: 4,
        arbitrary: fc.constantFrom(
          "runs",
          "runs",
          "player",
          "runs/1",
          `runs/${"9".repeat(15)}`,
          "board?id=stack/2/week/0000-99-99",
        ),
      },
      fc.webQueryParameters().map((query) => `board?id=${query}`),
    ),
    key: fc.oneof({ weight: 5, arbitrary: fc.constant(createKey()) }, fc.stringMatching(/^\w*$/)),
    body: spoiled({ name: "Mallory", recording: stackText(5, "fuzz") }),
  });
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(request, async ({ method, path, key, body }) => {
      const headers = { [VERSION_HEADER]: String(VERSION), authorization: `Bearer ${key}` };
      const posted = method === "POST" && {
        body: JSON.stringify(body),
        headers: { ...headers, "content-type": "application/json" },
      };
      const response = await fetch(`${server.url}api/${path}`, { method, headers, ...posted });
      await response.text();
      statuses.add(response.status);
    }),
    { numRuns: 600 },
  );
  expect([...statuses].sort()).toEqual([200, 400, 404]);
});
