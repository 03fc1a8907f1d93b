import type { FastifyInstance, FastifyRequest } from "fastify";
import { VERSION_HEADER } from "../online/protocol";
import { Checker } from "./boards/checker";
import { boardRoutes } from "./boards/routes";
import { linkRoutes } from "./links/routes";
import { Requests } from "./requests";
import type { Services } from "./services";
import { shelfRoutes } from "./shelf/routes";

/** All that a page asks for over HTTP: boards, short links and published levels. */
export async function apiRoutes(server: FastifyInstance, services: Services): Promise<void> {
  const { access, limits } = services;
  const checker = new Checker();
  server.addHook("onClose", () => checker.close());
  server.addHook("onRequest", async ({ raw, headers, method }: FastifyRequest, reply) => {
    reply.header("cache-control", "no-store");
    access.admit(raw, headers[VERSION_HEADER]);
    await limits[method === "GET" ? "reads" : "posts"].take(access.addressOf(raw));
  });
  const requests = new Requests(services, checker);
  for (const addRoutes of [boardRoutes, linkRoutes, shelfRoutes]) addRoutes(server, requests, services);
}
