import { fileURLToPath } from "node:url";
import closeWithGrace from "close-with-grace";
import type { FastifyInstance } from "fastify";
import { renderUnicodeCompact } from "uqr";
import type { AccessOptions } from "../server/access";
import { LOOPBACK, urlsOf } from "../server/addresses";
import { FOLDER_IN_USE, type StorageOptions } from "../server/database/options";
import { log, logError } from "../server/log";
import { Storage } from "../server/storage";
import { collectGarbageSooner } from "../server/threads";

const STOP_WITHIN_MS = 10_000;
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface ServeOptions extends AccessOptions {
  port: number;
  /** Without one, only this machine can reach the server. */
  host: string | undefined;
  storage: StorageOptions;
  filtersNames: boolean;
  takesLevels: boolean;
}

/** A wrong DATABASE_URL or a folder in use stops the start. With a full or read-only disk, the game is still served. */
async function openStorage(storage: Storage): Promise<void> {
  await storage.open().catch((error: Error) => {
    if (storage.options.databaseUrl || error.cause === FOLDER_IN_USE) throw error;
    logError(error);
  });
}

async function listen(server: FastifyInstance, port: number, host: string): Promise<void> {
  await server.ready();
  await server.listen({ port, host }).catch(async (error: NodeJS.ErrnoException) => {
    await server.close();
    throw new Error(
      error.code === "EADDRINUSE"
        ? `Port ${port} is taken. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${error.message}`,
    );
  });
}

function stopOnSignal(server: FastifyInstance, storage: Storage): void {
  const stopping = closeWithGrace({ delay: STOP_WITHIN_MS, skip: [...STOP_SIGNALS] }, async ({ err }) => {
    if (err) logError(err.stack);
    await server.close();
    await storage.close();
    log("IceJump has stopped.");
  });
  // One Ctrl-C comes twice under `npm start`: from the terminal, and passed on by npm.
  let isStopping = false;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (!isStopping) stopping.close();
      isStopping = true;
    });
  }
}

/** Serves the built game, with rooms and boards. */
export async function serve({ port, host, ...options }: ServeOptions): Promise<void> {
  collectGarbageSooner();
  const storage = new Storage(options.storage);
  let server: FastifyInstance;
  try {
    // The database opens in its own thread while this one loads the rest.
    const [{ createServer }] = await Promise.all([import("../server"), openStorage(storage)]);
    server = await createServer({ ...options, storage, site: fileURLToPath(new URL("../dist", import.meta.url)) });
    await listen(server, port, host || LOOPBACK);
  } catch (error) {
    await storage.close();
    throw error;
  }
  stopOnSignal(server, storage);
  const urls = urlsOf(server.server);
  console.log(`IceJump is at ${urls.join(" and ")}`);
  if (!options.storage.databaseUrl) console.log(`Rooms and boards are kept in ${options.storage.folder}`);
  if (host) console.log(renderUnicodeCompact(urls[0]!, { border: 2 }));
}
