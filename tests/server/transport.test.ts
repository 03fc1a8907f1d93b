import { once } from "node:events";
import { createServer } from "node:http";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { VERSION } from "../../src/online/protocol";
import { Access } from "../../src/server/access";
import { FairQueue } from "../../src/server/fair-queue";
import { createLimits, THREAD_QUEUE } from "../../src/server/limits";
import { createRoomServer } from "../../src/server/rooms/transport";

/** Gives both ends of a new connection to a server that has no rooms. */
async function connectTo() {
  const http = createServer();
  const services = { access: new Access({ origins: [] }), limits: createLimits(), turns: new FairQueue(THREAD_QUEUE) };
  const server = createRoomServer(http, services);
  await once(http.listen(0, "127.0.0.1"), "listening");
  const options = { path: "/api/socket", transports: ["websocket"], reconnection: false, auth: { version: VERSION } };
  const client = io(`http://127.0.0.1:${http.address().port}`, options);
  onTestFinished(() => (client.close(), http.closeAllConnections(), void server.close()));
  const [[connection]] = await Promise.all([
    once(server, "connection"),
    new Promise((done) => client.on("connect", done)),
  ]);
  return { client, connection };
}

test("a burst of messages is read over many turns of the event loop", async () => {
  const { client, connection } = await connectTo();
  const order = [];
  connection.on("report", () => (order.push("message"), setImmediate(() => order.push("turn"))));
  for (let i = 0; i < 20; i++) client.emit("report");
  await expect.poll(() => order.length).toBe(40);
  expect(order.join()).not.toContain("message,message,message");
});

test("a connection can be sent any amount that it reads, and is closed once it lets too much wait", async () => {
  const { client, connection } = await connectTo();
  const megabyte = "x".repeat(1e6);
  client.on("room", (_, answer) => answer());
  for (let i = 0; i < 20; i++) await connection.emitWithAck("room", megabyte);
  client.io.engine.transport.ws.pause();
  let sent = 0;
  for (; connection.connected && sent < 100; sent++) {
    connection.emit("room", megabyte);
    await new Promise(setImmediate);
  }
  expect(sent).toBeLessThan(100);
});
