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

/** Makes a socket without connecting it. Once it has connected, it reconnects by itself whenever it is cut off. */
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
  // Some proxies leave a WebSocket unanswered instead of refusing it, and Socket.IO would then never try polling. So
  // after a timeout the next try starts with the other transport.
  const { opts } = socket.io;
  socket.io.on("error", (error) => {
    if (isTimeout(error)) opts.transports = opts.transports === TRANSPORTS ? ["polling"] : TRANSPORTS;
  });
  // The changed order is kept only if it leads to a full connection. Polling can open and then fail, where a load
  // balancer sends its requests to different nodes.
  let opened = opts.transports;
  socket.io.on("open", () => {
    opened = opts.transports;
    opts.transports = TRANSPORTS;
  });
  socket.on("connect", () => (opts.transports = opened));
  return socket;
}

/** Makes the first connection. If neither transport gets through, it rejects with a `Refusal` and stops trying. */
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
