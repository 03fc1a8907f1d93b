import type { Socket } from "node:net";
import type { Pool, PoolClient } from "pg";

/** PostgreSQL's type ids of `bigint` and `numeric`. All values that IceJump stores in them fit a JavaScript number. */
const NUMBER_TYPES = [20, 1700];
const CONNECT_MS = 10_000;
/** A connection in use that has carried nothing for this long is dead, though no reset has said so. */
export const SILENCE_MS = 5000;

function socketOf(client: PoolClient): Socket {
  return client.connection.stream as Socket;
}

/** A connection that breaks or goes silent fails its query, and the pool makes another. */
export async function createPool(url: string, size: number, silenceMs: number = SILENCE_MS): Promise<Pool> {
  const { default: pg } = await import("pg");
  for (const type of NUMBER_TYPES) pg.types.setTypeParser(type, Number);
  const pool = new pg.Pool({ connectionString: url, max: size, connectionTimeoutMillis: CONNECT_MS, keepAlive: true });
  // An error event that nobody listens to would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => {
    client.on("error", () => {});
    const socket = socketOf(client);
    socket.on("timeout", () => socket.destroy(new Error(`timeout after ${silenceMs / 1000} s of silence`)));
  });
  pool.on("acquire", (client) => socketOf(client).setTimeout(silenceMs));
  pool.on("release", (_, client) => socketOf(client).setTimeout(0));
  return pool;
}
