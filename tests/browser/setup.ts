import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "../../scripts/chromium";
import { buildSite, serveSite } from "../../scripts/site";

/** Builds and serves the game once for all the browser tests. */
export default async function setup(project) {
  ensureChromium();
  const folder = mkdtempSync(join(tmpdir(), "icejump-"));
  await buildSite(folder, "test");
  const site = await serveSite(folder);
  project.provide("url", site.url);
  return async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  };
}
