import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { BoardIdSchema, type BoardView } from "../../online/boards";
import { CredentialSchema, NameSchema, parseMessage, VERSION_HEADER } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { digestsOf } from "../digest";
import { MAX_POST_BYTES } from "../limits";
import type { Caller } from "../players/keys";
import type { Services } from "../services";
import { Checker } from "./checker";

const PostSchema = v.object({ name: v.optional(NameSchema), recording: v.string() });
const RowSchema = v.object({ row: v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.toNumber()) });

export async function boardRoutes(server: FastifyInstance, services: Services): Promise<void> {
  const { storage, access, limits, filtersNames: isFiltered } = services;
  const checker = new Checker();
  server.addHook("onClose", () => checker.close());
  const addressOf = ({ raw }: FastifyRequest): string => access.addressOf(raw);
  function callerOf(request: FastifyRequest): Caller {
    const credential = parseMessage(CredentialSchema, request.headers.authorization?.replace(/^Bearer /, ""));
    return { keys: digestsOf(credential), address: addressOf(request) };
  }

  server.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    access.admit(request.raw, request.headers[VERSION_HEADER]);
    await limits[request.method === "GET" ? "reads" : "posts"].take(addressOf(request));
  });

  server.get("/board", async (request): Promise<BoardView> => {
    const { id } = parseMessage(v.object({ id: BoardIdSchema }), request.query);
    return storage.call(addressOf(request), "readBoard", id, request.headers.authorization ? callerOf(request) : null);
  });

  server.get("/runs/:row", async (request) => {
    const { row } = parseMessage(RowSchema, request.params);
    const recording = await storage.call(addressOf(request), "readRecordingOf", row);
    if (!recording) throw new Refusal("runGone");
    return { recording };
  });

  server.post("/runs", { bodyLimit: MAX_POST_BYTES }, async (request) => {
    const [caller, arrivedAt] = [callerOf(request), Date.now()];
    const { name, recording } = parseMessage(PostSchema, request.body);
    const poster = { ...caller, arrivedAt, wanted: name === undefined ? null : { name, isFiltered } };
    await storage.call(caller.address, "postRun", poster, await checker.check(recording, caller.address));
    return {};
  });

  server.get("/player", async (request) => {
    return { name: await storage.call(addressOf(request), "readName", callerOf(request)) };
  });

  server.post("/player", { bodyLimit: MAX_POST_BYTES }, async (request) => {
    const { name } = parseMessage(v.object({ name: NameSchema }), request.body);
    return { isKnown: await storage.call(addressOf(request), "renamePlayer", callerOf(request), { name, isFiltered }) };
  });

  server.delete("/player", async (request) => {
    await storage.call(addressOf(request), "deletePlayer", callerOf(request));
    return {};
  });
}
