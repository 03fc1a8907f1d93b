import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { MAX_POST_BYTES } from "./limits";
import { logError } from "./log";
import type { Cluster } from "./rooms/cluster";
import type { Storage } from "./storage";

const ANSWER_MS = 4000;
/** Requests that come within this time share one test, so a flood of them cannot keep the disk busy. */
const GATHER_MS = 50;
const SMALL_WRITE_BYTES = 16;

/** `/health` says 200 only if something has just been written to the database, and other nodes can be heard. */
export async function healthRoute(
  server: FastifyInstance,
  { storage, cluster }: { storage: Storage; cluster: Cluster },
): Promise<void> {
  let failuresSeen = 0;
  let testing: Promise<boolean> | null = null;

  async function test(): Promise<boolean> {
    await sleep(GATHER_MS);
    // A full disk may still take a few bytes. So after a failure, storage has to take as much as the largest post.
    const { failures } = storage;
    try {
      await storage.call("health", "testWrite", failures > failuresSeen ? MAX_POST_BYTES : SMALL_WRITE_BYTES);
      failuresSeen = failures;
      return true;
    } catch (error) {
      logError(error);
      return false;
    } finally {
      testing = null;
    }
  }

  /** Null if all is well. The words are for the operator. */
  async function findTrouble(): Promise<string | null> {
    testing ??= test();
    const works = await Promise.race([testing, sleep(ANSWER_MS, null, { ref: false })]);
    if (works === null) return `The server's storage has not answered in ${ANSWER_MS / 1000} s.`;
    if (!works) return "The server's storage does not work. Its log has the cause.";
    return cluster.isCutOff ? "This node gets no messages from PostgreSQL. It is connecting again." : null;
  }

  server.get("/health", async (_, reply) => {
    reply.header("cache-control", "no-store");
    const message = await findTrouble();
    return message === null ? { status: "ok" } : reply.code(503).send({ message });
  });
}
