import fastifyCors from "@fastify/cors";
import fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { Refusal } from "../online/protocol";
import { Access, type AccessOptions } from "./access";
import { boardRoutes } from "./boards/routes";
import { FairQueue } from "./fair-queue";
import { healthRoute } from "./health";
import { createLimits, MAX_POST_BYTES, THREAD_QUEUE } from "./limits";
import { logError } from "./log";
import { addRooms } from "./rooms/sockets";
import { asRefusal, type Services } from "./services";
import { siteRoutes } from "./site";
import type { Storage } from "./storage";

const CLEAN_UP_MS = 600_000;

export interface ServerOptions extends AccessOptions {
  /** The folder of the built game. */
  site: string;
  storage: Storage;
}

/** Fastify's own refusals say what is wrong with a request, except that of its size. */
function refusalFor(error: FastifyError): Refusal {
  const { statusCode = 500, message } = error;
  if (statusCode === 413) return new Refusal(`This is too large: the limit is ${MAX_POST_BYTES / 1000} kB.`, 413);
  return statusCode < 500 ? new Refusal(message, statusCode) : asRefusal(error);
}

async function cleanUp(storage: Storage): Promise<void> {
  await storage.call("clean-up", "expireRooms", Date.now());
  await storage.call("clean-up", "expireAllowances", Date.now());
}

/** The game, its rooms and its boards. It does not listen yet. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  // A stop does not wait for slow clients. A post that it cuts off is sent again by its page.
  const server = fastify({ requestTimeout: 120_000, forceCloseConnections: true });
  const [access, turns] = [new Access(options), new FairQueue(THREAD_QUEUE)];
  const services: Services = { storage: options.storage, access, limits: createLimits(), turns };

  server.setErrorHandler((error: FastifyError, _, reply) => {
    const { status, message } = refusalFor(error);
    return reply.code(status).send({ message });
  });
  // A request's body is not read until its turn has come.
  server.addHook("onRequest", ({ raw }) => turns.run(access.addressOf(raw), () => {}));
  const cleaner = setInterval(() => cleanUp(options.storage).catch(logError), CLEAN_UP_MS);
  server.addHook("onClose", async () => clearInterval(cleaner));
  const cluster = await addRooms(server, services);
  server.register(healthRoute, { storage: options.storage, cluster });
  server.register(fastifyCors, { origin: [...options.origins], methods: ["GET", "POST", "DELETE"], maxAge: 7200 });
  server.register(siteRoutes, { folder: options.site });
  server.register(boardRoutes, { ...services, prefix: "/api" });
  return server;
}
