// The game finds its rules with `import.meta.glob`, which only Vite has. With `--import` of this file, a script that
// runs in Node gets the same catalog from ./games.ts instead.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  return found.url.endsWith("/src/games/catalog.ts") ? next(new URL("games.ts", import.meta.url).href, context) : found;
}

// Node loads this file again on the thread that runs hooks.
if (isMainThread) register(import.meta.url);
