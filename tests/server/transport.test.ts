import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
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
  return { client, connection, http, turns: services.turns };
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

test("a connection that is reset while it waits for its turn harms nobody", async () => {
  const { http, turns } = await connectTo();
  let release;
  const held = turns.run("other", () => new Promise((done) => (release = done)));
  const socket = connect(http.address().port, "127.0.0.1");
  const path = "/api/socket/?EIO=4&transport=websocket";
  socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`);
  const [, waiting] = await once(http, "upgrade");
  socket.resetAndDestroy();
  // Vitest fails the run on an error that nobody listens for.
  expect(await new Promise((done) => waiting.on("close", done))).toBe(true);
  release();
  await held;
});
