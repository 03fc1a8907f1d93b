import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomClient } from "../../src/client/room-client";

/** All that a server of version 1 sends as data when it refuses a page of another version. */
const STATUS_OF_VERSION_1 = 426;

test("a seated client comes back after being closed and after a temporary refusal, but not after a lasting one", async () => {
  const http = createServer();
  const io = new Server(http, { path: "/api/socket" });
  const refusals = [null, { code: "serverFull", parameters: [] }, null, STATUS_OF_VERSION_1];
  io.use((_, next) => {
    const data = refusals.shift();
    next(data ? Object.assign(new Error("Words that the page must not show"), { data }) : undefined);
  });
  const welcome = { seat: 1, room: { code: "CODE", match: null }, inputs: [] };
  io.on("connection", (socket) =>
    socket.on("request", ({ type }, answer) => answer({ value: type === "join" ? welcome : 0 })),
  );
  await once(http.listen(0, "127.0.0.1"), "listening");
  const client = new RoomClient(`http://127.0.0.1:${http.address().port}/`);
  onTestFinished(() => (client.close(), io.close()));
  const dismissed = new Promise((done) => client.events.on("dismissed", done));

  await client.join({ code: "CODE" });
  io.disconnectSockets(true);
  await vi.waitUntil(() => refusals.length === 1 && client.isSeated, { timeout: 60_000 });
  io.disconnectSockets(true);
  expect(await dismissed).toMatchObject({ code: "otherVersion", message: expect.stringContaining("Reload") });
});
