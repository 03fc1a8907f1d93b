import type { ResourceLimits } from "node:worker_threads";

/** By default each thread lets some 50 MB of garbage gather before it collects any. */
export const SMALL_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 512 };

/** Where the built command has a worker's script. vite.cli.config.ts lists them. */
export function workerUrl(name: "check" | "storage" | "pglite"): URL {
  return new URL(/* @vite-ignore */ `${name}-worker.js`, import.meta.url);
}
