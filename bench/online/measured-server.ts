import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer, type RunningServer } from "../../scripts/server";

/** Runs in the server: answers a message with its CPU time, all threads together, and if asked its memory. */
const METER = `process.on("message", (collects) => {
  const { user, system } = process.cpuUsage();
  if (collects) gc();
  process.send({ cpuMs: (user + system) / 1000, heapMB: process.memoryUsage().heapUsed / 1e6, residentMB: process.memoryUsage.rss() / 1e6, peakMB: process.resourceUsage().maxRSS * 1024 / 1e6 });
});`;

export const METERED = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(METER)}`];

export async function usageOf(
  { process }: RunningServer,
  collects: boolean = false,
): Promise<Record<"cpuMs" | "heapMB" | "residentMB" | "peakMB", number>> {
  process.send(collects);
  return (await once(process, "message"))[0];
}

/** Runs the built `icejump` on new data, which `prepare` may fill first. */
export async function withServer<Result>(
  use: (server: RunningServer, folder: string) => Promise<Result>,
  prepare?: (folder: string) => Promise<void>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "icejump-"));
  await prepare?.(folder);
  const server = await startServer("bin/icejump.js", ["--data", folder], { execArgv: METERED });
  try {
    return await use(server, folder);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
    if (server.printed.errors) console.error(server.printed.errors);
  }
}
