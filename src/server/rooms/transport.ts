import type { IncomingMessage, Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { WebSocketServer, type ServerOptions } from "ws";
import { Refusal } from "../../online/refusal";
import { MAX_CONNECTIONS, MAX_CONNECTIONS_PER_ADDRESS, MAX_MESSAGE_BYTES, MAX_UNSENT_BYTES } from "../limits";
import { asRefusal, type Services } from "../services";
import { Tally } from "../tally";
import type { Connection, RoomServer } from "./cluster";

/**
 * This many connections over an address's limit are still opened, so that their players can be told of the limit. Any
 * further ones are refused without a reason.
 */
const REFUSED_AT_ONCE = 100;

/** Reads one message of each connection in a turn of the event loop, so that a burst holds up only its sender. */
class TurnTakingServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, allowSynchronousEvents: false });
  }
}

function closeIfNotReading(transport: Connection["conn"]): void {
  let unsentBytes = 0;
  transport.on("flush", () => (unsentBytes = 0));
  transport.on("packetCreate", ({ data }: { data?: string }) => {
    unsentBytes += data?.length ?? 0;
    if (unsentBytes > MAX_UNSENT_BYTES) transport.close(true);
  });
}

/** A Socket.IO server, over WebSockets or polling, that lets in only the connections that are within the limits. */
export function createRoomServer(http: HttpServer, { access, limits, turns }: Services): RoomServer {
  const counts = new Tally<Connection["conn"]>();
  const io: RoomServer = new Server(http, {
    path: "/api/socket",
    serveClient: false,
    wsEngine: TurnTakingServer,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    httpCompression: false,
    connectTimeout: 10_000,
    pingInterval: 4000,
    pingTimeout: 5000,
    // Any page may read the answers to its polling, or it could not be told that `admit` has refused its origin.
    cors: { origin: true },
    allowRequest(request, decide) {
      // Polling by script tags, which `j` asks for, sends no origin to check.
      const isByScript = new URL(request.url!, "http://host").searchParams.has("j");
      decide(null, !isByScript && counts.of(access.addressOf(request)) < MAX_CONNECTIONS_PER_ADDRESS + REFUSED_AT_ONCE);
    },
  });
  // While a WebSocket waits for its turn, nothing else listens for its errors, and a reset would end the process.
  http.on("upgrade", (_, socket) => socket.on("error", () => {}));
  io.engine.use((request: IncomingMessage, _: unknown, next: (error?: unknown) => void) => {
    turns.run(access.addressOf(request), next).catch(next);
  });
  // A connection counts for its address from its first request, even if it never joins a room.
  io.engine.on("connection", (transport: Connection["conn"]) => {
    counts.add(transport, access.addressOf(transport.request));
    transport.once("close", () => counts.remove(transport));
    closeIfNotReading(transport);
  });

  async function admit({ request, handshake }: Connection): Promise<void> {
    const address = access.addressOf(request);
    access.admit(request, handshake.auth.version);
    if (io.engine.clientsCount > MAX_CONNECTIONS) throw new Refusal("serverFull");
    if (counts.of(address) > MAX_CONNECTIONS_PER_ADDRESS)
      throw new Refusal("tooManyPlayers", MAX_CONNECTIONS_PER_ADDRESS);
    await limits.connections.take(address);
  }
  return io.use((connection, next) => {
    admit(connection).then(
      () => next(),
      (error: unknown) => {
        // Socket.IO sends the error's `message` and `data`. A page of version 1 knows no codes, and shows the message.
        const refusal = asRefusal(error);
        next(Object.assign(refusal, { data: refusal.toData() }));
      },
    );
  });
}
