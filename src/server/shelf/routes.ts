import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { LevelCodeSchema, parseMessage } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { REPORT_REASONS, SHELF_ORDERS, type OpenedLevel, type ShelfPage } from "../../online/shelf";
import { MAX_POST_BYTES } from "../limits";
import type { Requests } from "../requests";
import type { Services } from "../services";
import type { Position } from "./read";
import type { Vote } from "./votes";

const PositionSchema = v.pipe(
  v.string(),
  v.regex(/^\d{1,9}\.\d{1,15}\.\w{1,30}$/),
  v.transform((text) => text.split(".").map((part, i) => (i < 2 ? Number(part) : part)) as Position),
);
const PageSchema = v.object({ order: v.picklist(SHELF_ORDERS), after: v.optional(PositionSchema) });

function codeIn({ params }: FastifyRequest): string {
  return parseMessage(v.object({ code: LevelCodeSchema }), params).code;
}

export function shelfRoutes(server: FastifyInstance, requests: Requests, services: Services): void {
  const { limits, filtersNames, takesLevels } = services;

  server.get("/levels", async (request): Promise<ShelfPage> => {
    const { order, after = null } = parseMessage(PageSchema, request.query);
    return requests.call(request, "readShelf", order, after, requests.readerOf(request));
  });

  server.get("/levels/:code", async (request): Promise<OpenedLevel> => {
    return requests.call(request, "readLevel", codeIn(request), requests.readerOf(request));
  });

  server.post("/levels", { bodyLimit: MAX_POST_BYTES }, async (request) => {
    if (!takesLevels) throw new Refusal("publishingOff");
    await limits.newLevels.take(requests.addressOf(request));
    const [poster, level] = await requests.runIn(request, "level");
    return { code: await requests.call(request, "publishLevel", poster, level, filtersNames) };
  });

  server.delete("/levels/:code", async (request) => {
    await requests.call(request, "withdrawLevel", requests.callerOf(request), codeIn(request));
    return {};
  });

  async function vote(request: FastifyRequest, kind: Vote["kind"], reason: Vote["reason"]): Promise<object> {
    await limits.votes.take(requests.addressOf(request));
    const isCast = request.method === "POST";
    await requests.call(
      request,
      "setVote",
      requests.callerOf(request),
      { code: codeIn(request), kind, reason },
      isCast,
    );
    return {};
  }
  server.post("/levels/:code/like", (request) => vote(request, "likes", null));
  server.delete("/levels/:code/like", (request) => vote(request, "likes", null));
  server.post("/levels/:code/report", async (request) => {
    return vote(
      request,
      "reports",
      parseMessage(v.object({ reason: v.picklist(REPORT_REASONS) }), request.body).reason,
    );
  });
}
