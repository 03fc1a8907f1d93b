import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { ensureChromium } from "../../scripts/chromium";
import { buildSite, serveSite } from "../../scripts/site";

/** Builds the game and the `icejump` command once for all tests, and serves the game as a static site. */
export default async function setup(project) {
  ensureChromium();
  // From here the command finds its dependencies.
  mkdirSync("node_modules/.cache", { recursive: true });
  const folder = mkdtempSync(resolve("node_modules/.cache/icejump-"));
  await buildSite(join(folder, "dist"), "test");
  await build({ configFile: "vite.cli.config.ts", logLevel: "warn", build: { outDir: join(folder, "bin") } });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const site = await serveSite(join(folder, "dist"));
  project.provide("url", site.url);
  project.provide("command", join(folder, "bin/icejump.js"));
  return async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  };
}
