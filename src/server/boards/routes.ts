import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { BoardIdSchema, type BoardView } from "../../online/boards";
import { KeySchema, MAX_KEYS, NameSchema, parseMessage, VERSION_HEADER } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { digest } from "../digest";
import { MAX_POST_BYTES } from "../limits";
import type { Services } from "../services";
import { Checker } from "./checker";

const PostSchema = v.object({ name: NameSchema, recording: v.string() });
const RowSchema = v.object({ row: v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.toNumber()) });

function keysOf({ headers }: FastifyRequest): string[] {
  const keys = headers.authorization?.replace(/^Bearer /, "").split(",");
  return parseMessage(v.pipe(v.array(KeySchema), v.maxLength(MAX_KEYS)), keys).map(digest);
}

export async function boardRoutes(server: FastifyInstance, { storage, access, limits }: Services): Promise<void> {
  const checker = new Checker();
  server.addHook("onClose", () => checker.close());
  const addressOf = ({ raw }: FastifyRequest): string => access.addressOf(raw);

  server.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    access.admit(request.raw, request.headers[VERSION_HEADER]);
    await limits[request.method === "GET" ? "reads" : "posts"].take(addressOf(request));
  });

  server.get("/board", async (request): Promise<BoardView> => {
    const { id } = parseMessage(v.object({ id: BoardIdSchema }), request.query);
    return storage.call(addressOf(request), "readBoard", id, request.headers.authorization ? keysOf(request) : []);
  });

  server.get("/runs/:row", async (request) => {
    const { row } = parseMessage(RowSchema, request.params);
    const recording = await storage.call(addressOf(request), "readRecordingOf", row);
    if (!recording) throw new Refusal("runGone");
    return { recording };
  });

  server.post("/runs", { bodyLimit: MAX_POST_BYTES }, async (request) => {
    const [keys, address] = [keysOf(request), addressOf(request)];
    const { name, recording } = parseMessage(PostSchema, request.body);
    await storage.call(address, "postRun", { keys, name, address }, await checker.check(recording, address));
    return {};
  });

  server.delete("/player", async (request) => {
    await storage.call(addressOf(request), "deletePlayer", keysOf(request));
    return {};
  });
}
