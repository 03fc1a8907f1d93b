import { availableParallelism } from "node:os";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Piscina } from "piscina";
import * as v from "valibot";
import { BoardIdSchema, type BoardView } from "../../online/boards";
import { KeySchema, MAX_KEYS, NameSchema, parseMessage, Refusal, VERSION_HEADER } from "../../online/protocol";
import { dayOf } from "../../simulation/days";
import { digest } from "../digest";
import { MAX_POST_BYTES, MAX_WAITING_CHECKS } from "../limits";
import type { Services } from "../services";
import type { CheckedRun } from "./check";
import type { CheckOutcome, CheckTask } from "./check.worker";

/** Checking for this long counts towards the limit as one more post. */
const MS_PER_POST = 10;

const PostSchema = v.object({ name: NameSchema, recording: v.string() });
const RowSchema = v.object({ row: v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.toNumber()) });

function keysOf({ headers }: FastifyRequest): string[] {
  const keys = headers.authorization?.replace(/^Bearer /, "").split(",");
  return parseMessage(v.pipe(v.array(KeySchema), v.maxLength(MAX_KEYS)), keys).map(digest);
}

export async function boardRoutes(server: FastifyInstance, { storage, access, limits }: Services): Promise<void> {
  const workers = new Piscina<CheckTask, CheckOutcome>({
    // vite.cli.config.ts builds it.
    filename: new URL(/* @vite-ignore */ "check-worker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: 60_000,
  });
  server.addHook("onClose", () => workers.destroy());

  async function check(text: string, address: string): Promise<CheckedRun> {
    if (workers.queueSize >= MAX_WAITING_CHECKS) throw new Refusal("The server is busy. Try again in a minute.", 503);
    const outcome = await workers.run({ text, today: dayOf(Date.now()) });
    await limits.posts.charge(address, Math.floor(outcome.milliseconds / MS_PER_POST));
    if ("refusal" in outcome) throw new Refusal(outcome.refusal);
    return outcome.run;
  }

  server.addHook("onRequest", async ({ raw, headers, method }, reply) => {
    reply.header("cache-control", "no-store");
    access.admit(raw, headers[VERSION_HEADER]);
    await limits[method === "GET" ? "reads" : "posts"].take(access.addressOf(raw));
  });

  server.get("/board", async (request): Promise<BoardView> => {
    const { id } = parseMessage(v.object({ id: BoardIdSchema }), request.query);
    return storage.call(
      access.addressOf(request.raw),
      "readBoard",
      id,
      request.headers.authorization ? keysOf(request) : [],
    );
  });

  server.get("/runs/:row", async (request) => {
    const { row } = parseMessage(RowSchema, request.params);
    const recording = await storage.call(access.addressOf(request.raw), "readRecordingOf", row);
    if (!recording) throw new Refusal("That run is no longer on the board.", 404);
    return { recording };
  });

  server.post("/runs", { bodyLimit: MAX_POST_BYTES }, async (request) => {
    const keys = keysOf(request);
    const { name, recording } = parseMessage(PostSchema, request.body);
    const run = await check(recording, access.addressOf(request.raw));
    await storage.call(access.addressOf(request.raw), "postRun", { keys, name }, run);
    return {};
  });

  server.delete("/player", async (request) => {
    const keys = keysOf(request);
    await storage.call(access.addressOf(request.raw), "deletePlayer", keys);
    return {};
  });
}
