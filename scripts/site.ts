import { build, preview } from "vite";

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Builds the game into `outDir`. In any mode but "production", Babylon warns of what was left unregistered. */
export async function buildSite(outDir: string, mode: string = "production"): Promise<void> {
  await build({ mode, logLevel: "warn", build: { outDir, emptyOutDir: true } });
}

/** Serves a built game on loopback, from a sub-path as game portals do. */
export async function serveSite(outDir: string): Promise<Site> {
  const server = await preview({
    base: "/games/icejump/",
    logLevel: "warn",
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}
