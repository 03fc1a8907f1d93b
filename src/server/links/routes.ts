import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import { parseMessage } from "../../online/protocol";
import { ZONES } from "../../simulation/zones";
import { MAX_POST_BYTES } from "../limits";
import type { Requests } from "../requests";
import type { Services } from "../services";

const OriginSchema = v.object({
  site: v.pipe(v.string(), v.maxLength(500), v.regex(/^https?:\/\/[^?#\s\p{C}]+$/u), v.url()),
  zone: v.picklist(ZONES),
});
const CodeSchema = v.object({ code: v.pipe(v.string(), v.regex(/^\w{1,30}$/)) });

export function linkRoutes(server: FastifyInstance, requests: Requests, { filtersNames }: Services): void {
  server.post("/links", { bodyLimit: MAX_POST_BYTES }, async (request) => {
    const origin = parseMessage(OriginSchema, request.body);
    const [poster, link] = await requests.runIn(request, "link");
    return { code: await requests.call(request, "addLink", poster, link, origin, filtersNames) };
  });

  server.get("/links/:code", async (request) => {
    return requests.call(request, "readLink", parseMessage(CodeSchema, request.params).code);
  });
}
