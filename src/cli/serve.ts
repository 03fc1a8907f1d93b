import { fileURLToPath } from "node:url";
import closeWithGrace from "close-with-grace";
import { renderUnicodeCompact } from "uqr";
import { createServer, type ServerOptions } from "../server";
import { LOOPBACK, urlsOf } from "../server/addresses";
import { log, logError } from "../server/log";

/** Serves the built game, with rooms and boards: on loopback only, unless given a host. */
export async function serve(
  port: number,
  host: string | undefined,
  options: Omit<ServerOptions, "site">,
): Promise<void> {
  const server = createServer({ ...options, site: fileURLToPath(new URL("../dist", import.meta.url)) });
  await server.ready();
  await server.listen({ port, host: host || LOOPBACK }).catch(async (error: NodeJS.ErrnoException) => {
    await server.close();
    throw new Error(
      error.code === "EADDRINUSE"
        ? `Port ${port} is taken. Choose another with --port.`
        : `Cannot listen on ${host || LOOPBACK}, port ${port}: ${error.message}`,
    );
  });
  closeWithGrace({ delay: 10_000 }, async ({ err }) => {
    if (err) logError(err.stack);
    await server.close();
    log("IceJump has stopped.");
  });
  const urls = urlsOf(server.server);
  console.log(`IceJump is at ${urls.join(" and ")}`);
  if (host) console.log(renderUnicodeCompact(urls[0]!, { border: 2 }));
}
