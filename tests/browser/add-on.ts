import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { addOn } from "../../scripts/add-ons";
import { serveSite } from "../../scripts/site";

/** Builds the game with an add-on module, and serves it until `close` is called. */
export async function serveWithAddOn(path) {
  const outDir = mkdtempSync(join(tmpdir(), "icejump-"));
  await build({ mode: "test", logLevel: "error", plugins: [addOn(path)], build: { outDir, emptyOutDir: true } });
  const site = await serveSite(outDir);
  return { url: site.url, close: () => site.close().then(() => rmSync(outDir, { recursive: true })) };
}
