import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import { BoardIdSchema, type BoardView } from "../../online/boards";
import { NameSchema, parseMessage } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { MAX_POST_BYTES } from "../limits";
import type { Requests } from "../requests";
import type { Services } from "../services";

const RowSchema = v.object({ row: v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.toNumber()) });

export function boardRoutes(server: FastifyInstance, requests: Requests, { filtersNames }: Services): void {
  server.get("/board", async (request): Promise<BoardView> => {
    const { id } = parseMessage(v.object({ id: BoardIdSchema }), request.query);
    return requests.call(request, "readBoard", id, requests.readerOf(request));
  });

  server.get("/runs/:row", async (request) => {
    const recording = await requests.call(request, "readRecordingOf", parseMessage(RowSchema, request.params).row);
    if (!recording) throw new Refusal("runGone");
    return { recording };
  });

  server.post("/runs", { bodyLimit: MAX_POST_BYTES }, async (request) => {
    await requests.call(request, "postRun", ...(await requests.runIn(request, "post")));
    return {};
  });

  server.get("/player", async (request) => {
    return { name: await requests.call(request, "readName", requests.callerOf(request)) };
  });

  server.post("/player", { bodyLimit: MAX_POST_BYTES }, async (request) => {
    const { name } = parseMessage(v.object({ name: NameSchema }), request.body);
    const wanted = { name, isFiltered: filtersNames };
    return { isKnown: await requests.call(request, "renamePlayer", requests.callerOf(request), wanted) };
  });

  server.delete("/player", async (request) => {
    await requests.call(request, "deletePlayer", requests.callerOf(request));
    return {};
  });
}
