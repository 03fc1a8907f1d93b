import fastifyCors from "@fastify/cors";
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";
import { Refusal } from "../online/refusal";
import { Access, type AccessOptions } from "./access";
import { apiRoutes } from "./api";
import { FairQueue } from "./fair-queue";
import { healthRoute } from "./health";
import { createLimits, MAX_POST_BYTES, THREAD_QUEUE } from "./limits";
import { linkPage } from "./links/page";
import { logError } from "./log";
import { addRooms } from "./rooms/sockets";
import { asRefusal, type Services } from "./services";
import { siteRoutes } from "./site";
import type { Storage } from "./storage";

const CLEAN_UP_MS = 600_000;

export interface ServerOptions extends AccessOptions, Pick<Services, "storage" | "filtersNames" | "takesLevels"> {
  /** The folder of the built game. */
  site: string;
}

function refusalFor(error: FastifyError): Refusal {
  const { statusCode = 500 } = error;
  if (statusCode === 413) return new Refusal("tooLarge", MAX_POST_BYTES / 1000);
  return statusCode < 500 ? new Refusal("badMessage") : asRefusal(error);
}

/** The English `message` is for people who call the server by hand, and for pages of version 1, which know no codes. */
function sendError(error: FastifyError, reply: FastifyReply): FastifyReply {
  const refusal = refusalFor(error);
  // Fastify's own status and words say more exactly what is wrong with a malformed request.
  const source = refusal.code === "badMessage" ? error : null;
  const message = source?.message ?? refusal.message;
  return reply.code(source?.statusCode ?? refusal.status).send({ ...refusal.toData(), message });
}

async function cleanUp(storage: Storage): Promise<void> {
  for (const name of ["expireRooms", "expireAllowances", "expireDeletions"] as const)
    await storage.call("clean-up", name, Date.now());
}

/** The game, its rooms and its boards. It does not listen yet. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  // A stop does not wait for slow clients. A post that it cuts off is sent again by its page.
  const server = fastify({ requestTimeout: 120_000, forceCloseConnections: true });
  const [access, turns] = [new Access(options), new FairQueue(THREAD_QUEUE)];
  const { storage, filtersNames, takesLevels } = options;
  const services: Services = { storage, filtersNames, takesLevels, access, limits: createLimits(), turns };

  server.setErrorHandler((error: FastifyError, _, reply) => sendError(error, reply));
  // A request's body is not read until its turn has come.
  server.addHook("onRequest", ({ raw }) => turns.run(access.addressOf(raw), () => {}));
  const cleaner = setInterval(() => cleanUp(storage).catch(logError), CLEAN_UP_MS);
  server.addHook("onClose", async () => clearInterval(cleaner));
  const cluster = await addRooms(server, services);
  server.register(healthRoute, { storage, cluster });
  server.register(fastifyCors, { origin: [...options.origins], methods: ["GET", "POST", "DELETE"], maxAge: 7200 });
  server.register(siteRoutes, { ...services, folder: options.site });
  server.register(linkPage, { ...services, folder: options.site });
  server.register(apiRoutes, { ...services, prefix: "/api" });
  return server;
}
