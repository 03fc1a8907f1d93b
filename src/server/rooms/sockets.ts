import type { FastifyInstance } from "fastify";
import { Server } from "socket.io";
import { isLoopback } from "../../online/loopback";
import { Refusal } from "../../online/protocol";
import { urlsOf } from "../addresses";
import { createPool } from "../database/postgres-pool";
import { MAX_CONNECTIONS, MAX_CONNECTIONS_PER_ADDRESS, MAX_MESSAGE_BYTES } from "../limits";
import { logError } from "../log";
import type { Services } from "../services";
import { Cluster, type Connection, type RoomServer } from "./cluster";
import { RoomDirectory } from "./directory";
import { Guest } from "./guest";

/** One listens, and the rest send. */
const CLUSTER_CONNECTIONS = 4;
const CLEAN_UP_MS = 600_000;

/** Adds the rooms to a server. Only WebSocket is used, so several nodes need no sticky sessions. */
export async function roomSockets(server: FastifyInstance, { storage, access, limits }: Services): Promise<void> {
  const io: RoomServer = new Server(server.server, {
    path: "/api/socket",
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: 10_000,
    pingInterval: 4000,
    pingTimeout: 5000,
  });
  const { databaseUrl } = storage.options;
  const cluster = new Cluster(io, databaseUrl ? await createPool(databaseUrl, CLUSTER_CONNECTIONS) : null);
  const directory = new RoomDirectory({ io, cluster, storage });
  const counts = new Map<string, number>();

  function count(address: string, change: number): void {
    counts.set(address, (counts.get(address) ?? 0) + change);
    if (counts.get(address) === 0) counts.delete(address);
  }

  async function admit({ request, handshake, conn }: Connection): Promise<void> {
    const address = access.addressOf(request);
    count(address, 1);
    conn.once("close", () => count(address, -1));
    access.admit(request, handshake.auth.version);
    if (io.engine.clientsCount > MAX_CONNECTIONS) throw new Refusal("This server is full. Try again later.", 503);
    if (counts.get(address)! > MAX_CONNECTIONS_PER_ADDRESS)
      throw new Refusal(`Your network has ${MAX_CONNECTIONS_PER_ADDRESS} players here, which is the limit.`, 429);
    await limits.connections.take(address);
  }

  io.use(
    (connection, next) =>
      void admit(connection).then(
        () => next(),
        (refusal: Refusal) => next(Object.assign(refusal, { data: refusal.status })),
      ),
  );
  io.on("connection", (connection) => {
    const { request } = connection;
    const address = access.addressOf(request);
    const isOnThisMachine = isLoopback(`http://${request.headers.host}`) && /^(127\.|0:0:0:0$)/.test(address);
    const networkUrl = (isOnThisMachine && urlsOf(server.server).find((url) => !isLoopback(url))) || null;
    return new Guest(connection, { directory, limits, address, networkUrl });
  });

  const cleaner = setInterval(() => storage.call("clean-up", "expireRooms", Date.now()).catch(logError), CLEAN_UP_MS);

  server.addHook("preClose", async () => {
    clearInterval(cleaner);
    // Their pages connect again by themselves: to another node, or to this one when it is back.
    io.engine.close();
    await directory.close();
    await cluster.close();
  });
}
