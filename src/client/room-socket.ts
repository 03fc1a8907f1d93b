import { io, type Socket } from "socket.io-client";
import { VERSION, type ClientEvents, type ServerEvents } from "../online/protocol";
import { readRefusal, Refusal } from "../online/refusal";

export type RoomSocket = Socket<ServerEvents, ClientEvents>;

/** Some schools' proxies refuse WebSockets, so polling comes second. */
const TRANSPORTS = ["websocket", "polling"];
const CONNECT_MS = 5000;

/** Why the server has refused a connection. A server of version 1 sends only an HTTP status as the data. */
export function refusalIn({ data }: Error & { data?: unknown }): Refusal {
  return readRefusal(data, data);
}

function isTimeout({ message }: Error): boolean {
  return message === "timeout";
}

/** It does not connect yet. Once it has, it connects again by itself after a cut. */
export function createSocket(serverUrl: string): RoomSocket {
  const { origin, pathname } = new URL("api/socket", serverUrl);
  const socket: RoomSocket = io(origin, {
    path: pathname,
    transports: TRANSPORTS,
    tryAllTransports: true,
    auth: { version: VERSION },
    autoConnect: false,
    forceNew: true,
    timeout: CONNECT_MS,
    reconnectionDelay: 200,
    reconnectionDelayMax: 1000,
  });
  // Other proxies leave a WebSocket unanswered, and Socket.IO would never get to polling. So the next try starts there.
  const { opts } = socket.io;
  socket.io.on("error", (error) => {
    if (isTimeout(error)) opts.transports = opts.transports === TRANSPORTS ? ["polling"] : TRANSPORTS;
  });
  // That choice is kept only if it gets all the way, which polling does not where several nodes take turns to answer.
  let opened = opts.transports;
  socket.io.on("open", () => {
    opened = opts.transports;
    opts.transports = TRANSPORTS;
  });
  socket.on("connect", () => (opts.transports = opened));
  return socket;
}

/** The first connection. If neither transport gets through, it rejects with a `Refusal` and stops trying. */
export function connect(socket: RoomSocket): Promise<void> {
  return new Promise((resolve, reject) => {
    let tries = 0;
    const failed = (error: Error): void => {
      if (isTimeout(error) && ++tries < TRANSPORTS.length) return;
      socket.off("connect", connected).off("connect_error", failed);
      reject(socket.active ? new Refusal("unreachable") : refusalIn(error));
      socket.disconnect();
    };
    const connected = (): void => resolve(void socket.off("connect_error", failed));
    socket.once("connect", connected).on("connect_error", failed).connect();
  });
}
