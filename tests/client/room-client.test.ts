import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomClient } from "../../src/client/room-client";

/** All that a server of version 1 sends as data when it refuses a page of another version. */
const STATUS_OF_VERSION_1 = 426;

const roomOf = (mode) => ({ code: "CODE", settings: { mode }, match: null });

/** A client, and a stand-in for a server that seats everybody in a room of one game. */
async function setUp(mode) {
  const http = createServer();
  const io = new Server(http, { path: "/api/socket" });
  const welcome = { seat: 1, room: roomOf(mode), inputs: [] };
  io.on("connection", (socket) =>
    socket.on("request", ({ type }, answer) => answer({ value: type === "join" ? welcome : 0 })),
  );
  await once(http.listen(0, "127.0.0.1"), "listening");
  const client = new RoomClient(`http://127.0.0.1:${http.address().port}/`);
  onTestFinished(() => (client.close(), io.close()));
  return { io, client, dismissed: new Promise((done) => client.events.on("dismissed", done)) };
}

test("a seated client comes back after being closed and after a temporary refusal, but not after a lasting one", async () => {
  const { io, client, dismissed } = await setUp("stack");
  const refusals = [null, { code: "serverFull", parameters: [] }, null, STATUS_OF_VERSION_1];
  io.use((_, next) => {
    const data = refusals.shift();
    next(data ? Object.assign(new Error("Words that the page must not show"), { data }) : undefined);
  });

  await client.join({ code: "CODE" });
  io.disconnectSockets(true);
  await vi.waitUntil(() => refusals.length === 1 && client.isSeated, { timeout: 60_000 });
  io.disconnectSockets(true);
  expect(await dismissed).toMatchObject({ code: "otherVersion", message: expect.stringContaining("Reload") });
});

test("a page that lacks a room's game is told to reload, on joining or when the host picks that game", async () => {
  const stranger = await setUp("unknown");
  await expect(stranger.client.join({ code: "CODE" })).rejects.toMatchObject({ code: "otherVersion" });

  const { io, client, dismissed } = await setUp("stack");
  await client.join({ code: "CODE" });
  io.emit("room", roomOf("unknown"));
  expect([(await dismissed).code, client.room]).toEqual(["otherVersion", roomOf("stack")]);
});
