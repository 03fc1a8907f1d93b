import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomClient } from "../../src/client/room-client";

test("a seated client comes back after being closed and after a temporary refusal, but not after a lasting one", async () => {
  const http = createServer();
  const io = new Server(http, { path: "/api/socket" });
  const statuses = [null, 503, null, 426];
  io.use((_, next) => {
    const data = statuses.shift();
    next(data ? Object.assign(new Error(`Refused with ${data}`), { data }) : undefined);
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
  await vi.waitUntil(() => statuses.length === 1 && client.isSeated, { timeout: 60_000 });
  io.disconnectSockets(true);
  expect(await dismissed).toBe("Refused with 426");
});
