// The yardstick for the rooms: a plain Socket.IO server that forwards each input to its room, and checks nothing.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";

const server = createServer();
new Server(server, { transports: ["websocket"] }).on("connection", (socket) => {
  const { room, seat } = socket.handshake.auth;
  void socket.join(room);
  socket.on("input", (input: number) => socket.to(room).emit("input", seat, input));
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
