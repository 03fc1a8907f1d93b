import type { FastifyInstance } from "fastify";
import { isLoopback } from "../../online/loopback";
import { urlsOf } from "../addresses";
import { createPool } from "../database/postgres-pool";
import type { Services } from "../services";
import { Cluster } from "./cluster";
import { RoomDirectory } from "./directory";
import { Guest } from "./guest";
import { createRoomServer } from "./transport";

/** Connections to PostgreSQL for messages between nodes. One listens, and the rest send. */
const CLUSTER_CONNECTIONS = 4;

/** Adds the rooms to a server, and gives its link to the other nodes. */
export async function addRooms(server: FastifyInstance, services: Services): Promise<Cluster> {
  const { storage, access, limits, turns, filtersNames } = services;
  const { databaseUrl } = storage.options;
  const io = createRoomServer(server.server, services);
  const cluster = new Cluster(io, databaseUrl ? await createPool(databaseUrl, CLUSTER_CONNECTIONS) : null);
  const directory = new RoomDirectory({ io, cluster, storage, turns });

  io.on("connection", (connection) => {
    const { request } = connection;
    const address = access.addressOf(request);
    const isOnThisMachine = isLoopback(`http://${request.headers.host}`) && /^(127\.|0:0:0:0$)/.test(address);
    const networkUrl = (isOnThisMachine && urlsOf(server.server).find((url) => !isLoopback(url))) || null;
    return new Guest(connection, { directory, limits, address, networkUrl, filtersNames });
  });

  server.addHook("preClose", async () => {
    // Their pages connect again by themselves: to another node, or to this one when it is back.
    io.engine.close();
    await directory.close();
    await cluster.close();
  });
  return cluster;
}
