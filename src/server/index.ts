import fastifyCors from "@fastify/cors";
import fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { Refusal } from "../online/protocol";
import { Access, type AccessOptions } from "./access";
import { boardRoutes } from "./boards/routes";
import { Storage, type StorageOptions } from "./database/storage";
import { createLimits, MAX_POST_BYTES } from "./limits";
import { OperatorRoute } from "./operator";
import { roomSockets } from "./rooms/sockets";
import { asRefusal, type Services } from "./services";
import { siteRoutes } from "./site";

export interface ServerOptions extends AccessOptions {
  /** The folder of the built game. */
  site: string;
  storage: StorageOptions;
}

/** Fastify's own refusals say what is wrong with a request, except that of its size. */
function refusalFor(error: FastifyError): Refusal {
  const { statusCode = 500, message } = error;
  if (statusCode === 413) return new Refusal(`This is too large: the limit is ${MAX_POST_BYTES / 1000} kB.`, 413);
  return statusCode < 500 ? new Refusal(message, statusCode) : asRefusal(error);
}

/** The game, its rooms and its boards. It does not listen yet. */
export function createServer(options: ServerOptions): FastifyInstance {
  const server = fastify({ requestTimeout: 120_000 });
  const storage: Storage = new Storage(options.storage, () => operator.leaveContact(options.storage.folder));
  const operator = new OperatorRoute(server, storage);
  const services: Services = { storage, access: new Access(options), limits: createLimits() };

  server.setErrorHandler((error: FastifyError, _, reply) => {
    const { status, message } = refusalFor(error);
    return reply.code(status).send({ message });
  });
  // A shared database is opened at once, so that a wrong URL stops the start.
  if (options.storage.databaseUrl) server.register(async () => void (await storage.get()));
  server.addHook("onClose", () => storage.close());
  server.get("/health", async () => {
    await storage.check();
    return { status: "ok" };
  });
  server.register(fastifyCors, { origin: [...options.origins], methods: ["GET", "POST", "DELETE"], maxAge: 7200 });
  server.register(siteRoutes, { folder: options.site });
  server.register(boardRoutes, { ...services, prefix: "/api" });
  server.register(roomSockets, services);
  return server;
}
