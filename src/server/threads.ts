import { setFlagsFromString } from "node:v8";
import type { ResourceLimits } from "node:worker_threads";

/** By default V8 lets a heap grow to several times what is in use before it collects. This saves about 30 MB. */
export function collectGarbageSooner(): void {
  setFlagsFromString("--heap-growing-percent=25");
}

/** By default each further thread also lets some 30 MB of short-lived garbage gather. */
export const SMALL_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 3 };

/** Where the built command has a worker's script. vite.cli.config.ts lists them. */
export function workerUrl(name: "check" | "storage" | "pglite"): URL {
  return new URL(/* @vite-ignore */ `${name}-worker.js`, import.meta.url);
}
