import fastifyCors from "@fastify/cors";
import fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { Refusal } from "../online/protocol";
import { Access, type AccessOptions } from "./access";
import { boardRoutes } from "./boards/routes";
import { healthRoute } from "./health";
import { createLimits, MAX_POST_BYTES } from "./limits";
import { roomSockets } from "./rooms/sockets";
import { asRefusal, type Services } from "./services";
import { siteRoutes } from "./site";
import type { Storage } from "./storage";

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

/** The game, its rooms and its boards. It does not listen yet. */
export function createServer(options: ServerOptions): FastifyInstance {
  const server = fastify({ requestTimeout: 120_000 });
  const services: Services = { storage: options.storage, access: new Access(options), limits: createLimits() };

  server.setErrorHandler((error: FastifyError, _, reply) => {
    const { status, message } = refusalFor(error);
    return reply.code(status).send({ message });
  });
  server.register(healthRoute, services);
  server.register(fastifyCors, { origin: [...options.origins], methods: ["GET", "POST", "DELETE"], maxAge: 7200 });
  server.register(siteRoutes, { folder: options.site });
  server.register(boardRoutes, { ...services, prefix: "/api" });
  server.register(roomSockets, services);
  return server;
}
